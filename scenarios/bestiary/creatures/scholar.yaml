name: Scholar
x-kind: npc
level: 2
health: 6
damage: 3
attacks:
  - {name: strike}
unmodelled: [working out and using a foe's weaknesses, "any spell, cypher or artifact that it has picked up"]
