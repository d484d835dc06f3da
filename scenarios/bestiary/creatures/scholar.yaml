name: Scholar
x-kind: npc
level: 2
health: 6
damage: 3
