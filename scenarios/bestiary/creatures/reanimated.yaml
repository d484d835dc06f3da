name: Reanimated
x-kind: creature
level: 6
health: 70
damage: 7
