name: Elder thing
x-kind: creature
level: 8
health: 30
damage: 6
