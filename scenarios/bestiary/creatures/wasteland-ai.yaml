name: Wasteland AI
x-kind: creature
level: 6
health: 23
damage: 6
armor: 2
movement: none
nature: [machine]
attacks:
  - {name: discharge, type: electricity, area: short, centred: true, power: true}
  - {name: strobe, type: intellect, defense: intellect, area: short, centred: true, against: [not blinded]}
abilities:
  # Its screen is taken to be where it is, and the second roll follows the first at once.
  - name: install
    defense: intellect
    area: true
    centred: true
    against: [not blinded]
    effects:
      - {condition: stunned}
      - {defense: intellect, condition: controlled, rounds: minute, escape: intellect}
unmodelled:
  - jumping to another machine
  - commanding lesser computers and nanobots
  - its guardians, which you must add to the team
x-variants:
  terminal: {level: 5}
  weak terminal: {level: 3}
  improved:
    level: 8
    health: 27
    +unmodelled: [its cyphers and artifacts]
