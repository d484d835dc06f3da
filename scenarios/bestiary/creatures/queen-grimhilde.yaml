name: Queen Grimhilde
x-kind: creature
level: 8
health: 18
damage: 4
armor: 2
