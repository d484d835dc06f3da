Ultimate Enhancement:
  kind: manifest
  power: [ultra]
  worth: 5
  effects: {buff: ultimately enhanced, eases: {all tasks: 2}, until: rests}
Ultimate Healing:
  kind: manifest
  power: [ultra]
  worth: 5
  range: immediate
  effects: {mend: major, count: 100}
Uninterruptible Power Source:
  kind: manifest
  power: [medium]
