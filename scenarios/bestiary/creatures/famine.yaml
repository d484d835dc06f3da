name: Famine
x-kind: creature
level: 6
health: 24
damage: 6
armor: 1
