name: Mighty wizard
x-kind: npc
level: 8
health: 40
damage: 8
