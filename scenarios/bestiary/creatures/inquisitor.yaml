name: Inquisitor
x-kind: creature
level: 4
health: 18
damage: 6
