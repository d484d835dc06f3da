name: Wyvern
x-kind: creature
level: 6
health: 35
damage: 5
armor: 1
