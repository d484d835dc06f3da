name: Necromancer
x-kind: creature
level: 5
health: 15
damage: 5
armor: 1
