name: Giant
x-kind: creature
level: 7
health: 40
damage: 9
armor: 1
