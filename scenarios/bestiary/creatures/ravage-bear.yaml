name: Ravage bear
x-kind: creature
level: 4
health: 20
damage: 7
armor: 1
