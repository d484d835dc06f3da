name: Omworwar
x-kind: creature
level: 10
health: 42
damage: 12
armor: 10
