name: Fairy-tale faerie
x-kind: creature
level: 3
health: 12
damage: 4
