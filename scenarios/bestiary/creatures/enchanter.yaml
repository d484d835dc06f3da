name: Enchanter
x-kind: creature
level: 5
health: 20
damage: 5
armor: 2
