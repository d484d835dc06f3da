name: Doctor Dread
x-kind: supervillain
level: 7
health: 40
damage: 7
armor: 4
