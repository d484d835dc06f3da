name: Kaiju
x-kind: creature
level: 10
health: 140
damage: 18
armor: 5
