name: Berserker
x-kind: npc
level: 3
health: 12
damage: 4
armor: 1
