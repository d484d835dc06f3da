name: Assassin
x-kind: npc
level: 6
health: 18
damage: 6
armor: 1
