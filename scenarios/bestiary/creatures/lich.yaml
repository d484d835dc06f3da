name: Lich
x-kind: creature
level: 8
health: 45
damage: 8
armor: 1
