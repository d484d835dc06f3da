name: Black dog
x-kind: creature
level: 6
health: 20
damage: 8
armor: 2
