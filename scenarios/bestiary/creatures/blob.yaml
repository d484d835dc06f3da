name: Blob
x-kind: creature
level: 8
health: 66
damage: 8
