name: Mister Genocide
x-kind: supervillain
level: 5
health: 15
damage: 5
armor: 1
