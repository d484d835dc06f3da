Ultimate Enhancement:
  kind: manifest
  power: [ultra]
  effects: {buff: ultimately enhanced, eases: {all tasks: 2}, until: rests}
Ultimate Healing:
  kind: manifest
  power: [ultra]
  range: immediate
  effects: {mend: major, count: 100}
Uninterruptible Power Source:
  kind: manifest
  power: [medium]
