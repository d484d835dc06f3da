name: Detective
x-kind: npc
level: 3
health: 12
damage: 4
