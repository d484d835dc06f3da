name: Yithian
x-kind: creature
level: 6
health: 22
damage: 6
armor: 2
