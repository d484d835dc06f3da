name: Hivemind child
x-kind: creature
level: 2
health: 6
damage: 2
