name: Gorgon
x-kind: creature
level: 5
health: 12
damage: 5
