name: Manticore
x-kind: creature
level: 6
health: 22
damage: 8
armor: 1
