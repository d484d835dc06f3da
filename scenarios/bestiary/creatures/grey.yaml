name: Grey
x-kind: creature
level: 4
health: 12
damage: 6
armor: 1
