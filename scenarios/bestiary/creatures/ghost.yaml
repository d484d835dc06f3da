name: Ghost
x-kind: creature
level: 4
health: 12
damage: 5
