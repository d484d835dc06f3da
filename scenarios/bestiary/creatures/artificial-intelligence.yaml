name: Artificial intelligence
x-kind: creature
level: 8
health: 33
damage: 10
armor: 2
levels: {speed defense: 2}
movement: immediate
nature: [machine]
attacks:
  - {name: discharge, type: electricity, area: short, centred: true, power: true}
  - {name: strobe, type: intellect, defense: intellect, area: short, centred: true, against: [not blinded]}
intrusions:
  - {name: the AI flashes a numbing pattern, range: short, against: [not blinded], effects: stunned}
unmodelled:
  - its cyphers and artifacts
  - its guardians, which you must add to the team
x-variants:
  absorbing:
    abilities: [{name: absorb, effects: {heal: 5}}]
