name: Secret agent
x-kind: npc
level: 5
health: 15
damage: 5
