name: Gamma worm
x-kind: creature
level: 6
health: 6
damage: 2
armor: 2
