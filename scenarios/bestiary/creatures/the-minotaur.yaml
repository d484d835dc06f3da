name: The Minotaur
x-kind: creature
level: 7
health: 33
damage: 10
armor: 3
