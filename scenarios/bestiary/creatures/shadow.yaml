name: Shadow
x-kind: creature
level: 1
health: 3
damage: 2
armor: 1
