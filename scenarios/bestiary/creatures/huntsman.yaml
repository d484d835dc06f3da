name: Huntsman
x-kind: npc
level: 2
health: 8
damage: 2
armor: 1
