name: Zombie
x-kind: creature
level: 3
health: 12
damage: 3
