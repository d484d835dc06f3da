name: Druid
x-kind: npc
level: 4
health: 12
damage: 4
armor: 1
