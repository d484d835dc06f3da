name: Mummy
x-kind: creature
level: 6
health: 24
damage: 7
armor: 2
