name: Evil priest
x-kind: creature
level: 7
health: 28
damage: 7
armor: 1
