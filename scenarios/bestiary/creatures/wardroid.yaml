name: Wardroid
x-kind: creature
level: 6
health: 30
damage: 8
armor: 3
