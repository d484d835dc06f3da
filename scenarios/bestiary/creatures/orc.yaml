name: Orc
x-kind: creature
level: 2
health: 7
damage: 4
armor: 2
