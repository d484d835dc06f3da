name: Huntsman
x-kind: npc
level: 2
health: 8
damage: 2
armor: 1
attacks:
  - {name: axe, kind: slashing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
abilities:
  - {name: take aim, while: [not steady], effects: {buff: steady, extra_damage: 2, until: attacks}}
