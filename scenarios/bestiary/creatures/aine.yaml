name: Aine
x-kind: creature
level: 9
health: 99
damage: 12
armor: 5
