name: Killer clown
x-kind: creature
level: 5
health: 25
damage: 5
