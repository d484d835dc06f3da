name: Cryptic moth
x-kind: creature
level: 5
health: 23
damage: 5
