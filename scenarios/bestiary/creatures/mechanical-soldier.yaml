name: Mechanical soldier
x-kind: creature
level: 4
health: 15
damage: 4
armor: 3
