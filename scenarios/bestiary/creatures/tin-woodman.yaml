name: Tin Woodman
x-kind: npc
level: 7
health: 21
damage: 4
armor: 4
