name: Witch
x-kind: creature
level: 5
health: 21
damage: 5
