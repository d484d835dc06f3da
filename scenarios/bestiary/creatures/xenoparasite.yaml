name: Xenoparasite
x-kind: creature
level: 6
health: 28
damage: 6
armor: 2
