name: Erlking
x-kind: creature
level: 6
health: 27
damage: 6
armor: 4
