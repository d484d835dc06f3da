name: Noble knight
x-kind: creature
level: 7
health: 50
damage: 10
armor: 3
