name: Corrupt mage
x-kind: creature
level: 7
health: 35
damage: 7
armor: 1
