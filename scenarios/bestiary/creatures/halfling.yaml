name: Halfling
x-kind: npc
level: 3
health: 9
damage: 3
levels: {intellect defense: 4}
attacks:
  - {name: knife, kind: stabbing, held: true}
  - {name: sling, range: short, kind: crushing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
