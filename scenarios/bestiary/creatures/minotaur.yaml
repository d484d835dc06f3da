name: Minotaur
x-kind: creature
level: 4
health: 19
damage: 6
armor: 1
