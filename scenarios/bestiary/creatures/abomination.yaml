name: Abomination
x-kind: creature
level: 5
health: 22
damage: 6
armor: 2
