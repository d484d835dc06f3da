name: Cailleach
x-kind: creature
level: 5
health: 30
damage: 6
