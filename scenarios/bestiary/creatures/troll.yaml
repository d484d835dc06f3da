name: Troll
x-kind: creature
level: 6
health: 30
damage: 7
armor: 1
