name: Huntsman
x-kind: npc
level: 2
health: 8
damage: 2
armor: 1
morale: {at_health: 50%, then: yields}  # a guess: an ordinary, soft-hearted person
attacks:
  - {name: axe, kind: slashing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
abilities:
  - {name: take aim, while: [not steady], effects: {buff: steady, extra_damage: 2, until: attacks}}
intrusions:
  # The source gives the tree no figures. It strikes as a heavy weapon.
  - name: a felled tree comes crashing down
    range: short
    effects: {name: falling tree, defense: speed, damage: 6, condition: prone}
