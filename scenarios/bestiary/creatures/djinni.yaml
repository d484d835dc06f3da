name: Djinni
x-kind: creature
level: 7
health: 35
damage: 9
