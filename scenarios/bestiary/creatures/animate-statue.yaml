name: Animate statue
x-kind: creature
level: 7
health: 33
damage: 9
armor: 4
