name: Wrath
x-kind: supervillain
level: 6
health: 36
damage: 8
armor: 1
