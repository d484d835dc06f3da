name: Cat sidhe
x-kind: creature
level: 4
health: 15
damage: 6
