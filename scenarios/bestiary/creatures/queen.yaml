name: Queen
x-kind: creature
level: 6
health: 18
damage: 4
