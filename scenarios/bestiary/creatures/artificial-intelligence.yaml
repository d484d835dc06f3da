name: Artificial intelligence
x-kind: creature
level: 8
health: 33
damage: 10
armor: 2
