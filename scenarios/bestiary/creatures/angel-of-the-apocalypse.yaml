name: Angel of the apocalypse
x-kind: creature
level: 7
health: 27
damage: 8
armor: 3
