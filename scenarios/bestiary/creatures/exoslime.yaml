name: Exoslime
x-kind: creature
level: 6
health: 33
damage: 6
