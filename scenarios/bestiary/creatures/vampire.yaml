name: Vampire
x-kind: creature
level: 6
health: 24
damage: 7
