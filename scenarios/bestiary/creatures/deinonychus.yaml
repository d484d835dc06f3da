name: Deinonychus
x-kind: creature
level: 3
health: 15
damage: 4
armor: 1
