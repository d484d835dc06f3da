name: Replicant
x-kind: creature
level: 5
health: 18
damage: 6
