name: Hydra
x-kind: creature
level: 7
health: 24
damage: 7
armor: 1
