name: Thorn elemental
x-kind: creature
level: 6
health: 36
damage: 6
armor: 2
