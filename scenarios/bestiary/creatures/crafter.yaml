name: Crafter
x-kind: npc
level: 2
health: 8
damage: 3
attacks:
  - {name: tool, held: true}
