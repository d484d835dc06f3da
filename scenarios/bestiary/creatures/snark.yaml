name: Snark
x-kind: creature
level: 7
health: 21
damage: 5
armor: 2
