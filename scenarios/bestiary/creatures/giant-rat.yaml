name: Giant rat
x-kind: creature
level: 3
health: 18
damage: 4
