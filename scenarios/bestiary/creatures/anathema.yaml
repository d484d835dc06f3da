name: Anathema
x-kind: supervillain
level: 7
health: 70
damage: 12
