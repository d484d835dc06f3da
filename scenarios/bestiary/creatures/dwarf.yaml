name: Dwarf
x-kind: npc
level: 4
health: 15
damage: 5
armor: 2
