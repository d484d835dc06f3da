name: Crime boss
x-kind: npc
level: 3
health: 12
damage: 5
armor: 1
