name: Infovore
x-kind: creature
level: 3
health: 9
damage: 3
armor: 3
