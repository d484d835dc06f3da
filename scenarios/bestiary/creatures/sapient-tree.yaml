name: Sapient tree
x-kind: creature
level: 3
health: 16
damage: 4
armor: 3
