name: Cambion
x-kind: creature
level: 5
health: 25
damage: 6
armor: 1
