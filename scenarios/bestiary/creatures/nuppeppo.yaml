name: Nuppeppo
x-kind: creature
level: 2
health: 12
damage: 4
armor: 1
