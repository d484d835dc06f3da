name: Space rat
x-kind: creature
level: 1
health: 5
damage: 3
