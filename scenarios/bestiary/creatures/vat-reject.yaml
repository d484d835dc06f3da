name: Vat reject
x-kind: creature
level: 3
health: 9
damage: 3
