name: Bard
x-kind: npc
level: 3
health: 10
damage: 3
