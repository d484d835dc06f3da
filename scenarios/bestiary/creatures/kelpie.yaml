name: Kelpie
x-kind: creature
level: 6
health: 21
damage: 4
