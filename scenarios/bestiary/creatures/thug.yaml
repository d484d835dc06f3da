name: Thug
x-kind: npc
level: 3
health: 9
damage: 4
armor: 1
