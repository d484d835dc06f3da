name: Big Bad Wolf
x-kind: creature
level: 8
health: 30
damage: 8
armor: 1
