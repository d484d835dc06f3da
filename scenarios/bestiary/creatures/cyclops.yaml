name: Cyclops
x-kind: creature
level: 7
health: 32
damage: 8
armor: 1
