name: Shoggoth
x-kind: creature
level: 7
health: 35
damage: 10
