name: Demon lord
x-kind: creature
level: 9
health: 100
damage: 12
armor: 5
