name: Godmind
x-kind: creature
level: 10
health: 50
damage: 15
