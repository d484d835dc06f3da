name: Deep one
x-kind: creature
level: 4
health: 15
damage: 5
armor: 2
