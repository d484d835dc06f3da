name: Frost jotunn
x-kind: creature
level: 6
health: 30
damage: 6
armor: 2
