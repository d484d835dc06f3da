name: Magnetar
x-kind: supervillain
level: 8
health: 50
damage: 12
armor: 8
