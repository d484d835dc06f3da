name: Mad scientist
x-kind: npc
level: 4
health: 15
damage: 7
