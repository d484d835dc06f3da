name: The West Wind
x-kind: creature
level: 9
health: 40
damage: 6
