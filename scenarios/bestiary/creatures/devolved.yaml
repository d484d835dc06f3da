name: Devolved
x-kind: creature
level: 4
health: 21
damage: 6
