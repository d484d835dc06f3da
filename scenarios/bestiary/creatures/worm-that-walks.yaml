name: Worm that walks
x-kind: creature
level: 7
health: 30
damage: 7
armor: 1
