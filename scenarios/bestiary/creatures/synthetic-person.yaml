name: Synthetic person
x-kind: creature
level: 5
health: 24
damage: 7
armor: 2
