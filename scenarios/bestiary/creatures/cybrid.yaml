name: Cybrid
x-kind: creature
level: 8
health: 60
damage: 10
armor: 3
