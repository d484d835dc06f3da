name: Vacuum fungus
x-kind: creature
level: 5
health: 22
damage: 6
