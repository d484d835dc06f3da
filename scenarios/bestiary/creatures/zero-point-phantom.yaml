name: Zero-point phantom
x-kind: creature
level: 3
health: 15
damage: 4
