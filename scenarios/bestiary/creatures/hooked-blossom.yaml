name: Hooked blossom
x-kind: creature
level: 2
health: 6
damage: 3
armor: 2
