name: Goblin
x-kind: creature
level: 1
health: 3
damage: 2
