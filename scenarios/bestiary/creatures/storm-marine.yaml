name: Storm marine
x-kind: creature
level: 4
health: 15
damage: 6
armor: 4
