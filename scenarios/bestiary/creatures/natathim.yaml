name: Natathim
x-kind: creature
level: 3
health: 9
damage: 4
armor: 2
