name: Wasteland AI
x-kind: creature
level: 6
health: 23
damage: 6
armor: 2
