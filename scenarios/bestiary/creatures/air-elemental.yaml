name: Air elemental
x-kind: creature
level: 4
health: 24
damage: 4
