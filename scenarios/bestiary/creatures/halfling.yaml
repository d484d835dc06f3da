name: Halfling
x-kind: npc
level: 3
health: 9
damage: 3
