name: The Red Queen
x-kind: creature
level: 6
armor: 1
