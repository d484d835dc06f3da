name: Wind children
x-kind: creature
level: 4
health: 12
damage: 4
movement: long
# The source gives no range for either.
attacks:
  - {name: gust, range: short, power: true}
abilities:
  - {name: bowl over, range: short, effects: {condition: prone, rounds: 1}}
