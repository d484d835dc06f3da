name: Dragon
x-kind: creature
level: 7
health: 45
damage: 10
armor: 3
