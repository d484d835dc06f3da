name: Shining one
x-kind: creature
level: 5
health: 15
damage: 6
