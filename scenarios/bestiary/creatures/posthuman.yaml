name: Posthuman
x-kind: creature
level: 7
health: 50
damage: 9
armor: 4
