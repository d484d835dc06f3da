name: Hag
x-kind: creature
level: 6
health: 25
damage: 6
armor: 1
