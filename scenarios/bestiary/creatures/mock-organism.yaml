name: Mock organism
x-kind: creature
level: 3
health: 18
damage: 5
armor: 2
