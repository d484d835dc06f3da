name: Cannibal
x-kind: npc
level: 3
health: 12
damage: 5
attacks:
  - {name: ambush, level: 5, damage: 7, against: [surprised], held: true}
  - {name: weapon, held: true}
