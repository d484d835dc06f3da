name: Supernal
x-kind: creature
level: 5
health: 23
damage: 6
