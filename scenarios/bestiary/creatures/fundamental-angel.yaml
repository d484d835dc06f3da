name: Fundamental angel
x-kind: creature
level: 7
health: 35
damage: 8
armor: 2
