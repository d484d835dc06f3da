name: Melted
x-kind: creature
level: 4
health: 15
damage: 4
