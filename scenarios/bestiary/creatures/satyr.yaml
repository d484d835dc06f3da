name: Satyr
x-kind: creature
level: 5
health: 15
damage: 6
armor: 1
