name: Sphinx
x-kind: creature
level: 7
health: 25
damage: 7
armor: 2
