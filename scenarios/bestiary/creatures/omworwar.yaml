name: Omworwar
x-kind: creature
level: 10
size: huge
health: 42
damage: 12
armor: 10
levels: {speed defense: 7}
movement: very long
flying: true
attacks:
  - {name: gravity, range: very long, power: true}
unmodelled: [flinging foes across space, making and unmaking matter, leaving faster than light]
