name: Wraith
x-kind: creature
level: 2
health: 6
damage: 3
armor: 1
