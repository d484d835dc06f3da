name: Mock organism
x-kind: creature
level: 3
health: 18
damage: 5
armor: 2
nature: [mad science]
attacks:
  - name: claws
    kind: slashing
    effects:
      name: coma
      defense: might
      tags: poison
      condition: asleep
      escape: intellect
      until: never
      # Two rolls a round stand for one, with the same damage on average.
      each_round: {defense: intellect, damage: 3, type: ambient}
  - {name: discharge, type: electricity, range: short, power: true}
intrusions:
  # The blow still does its damage. Three steps on its level make the escape difficulty 6.
  - name: the organism drops its weight on its prey
    when: hits
    only: melee
    effects: {condition: held, pins: true, hinders: {escaping: 3}}
