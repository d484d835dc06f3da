name: Prince of summer
x-kind: creature
level: 5
health: 22
damage: 5
armor: 2
