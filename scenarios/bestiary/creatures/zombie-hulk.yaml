name: Zombie hulk
x-kind: creature
level: 5
health: 23
damage: 8
armor: 2
