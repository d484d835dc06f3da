name: Robber
x-kind: npc
level: 4
health: 12
damage: 2
armor: 1
