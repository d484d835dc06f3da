name: Mi-go
x-kind: creature
level: 5
health: 19
damage: 5
armor: 1
