name: Fell rider
x-kind: creature
level: 3
health: 25
damage: 5
armor: 3
