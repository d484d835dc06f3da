name: Child
x-kind: npc
level: 1
health: 3
damage: 1
attacks:
  - {name: fists, kind: crushing}
