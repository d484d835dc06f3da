name: Cannibal
x-kind: npc
level: 3
health: 12
damage: 5
