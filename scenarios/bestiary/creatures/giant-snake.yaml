name: Giant snake
x-kind: creature
level: 4
health: 18
damage: 5
armor: 2
