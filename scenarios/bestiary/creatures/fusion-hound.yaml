name: Fusion hound
x-kind: creature
level: 3
health: 10
damage: 5
armor: 1
