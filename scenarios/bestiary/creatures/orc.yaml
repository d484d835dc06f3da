name: Orc
x-kind: creature
level: 2
health: 7
damage: 4
armor: 2
levels: {speed defense: 3}  # with its shield
temperament: brute
morale: 25%  # a guess: it prizes its own skin, but fears its master too
attacks:
  - {name: axe, kind: slashing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
intrusions:
  - {name: more orcs rush in, effects: {summon: its own kind, count: 5}}
x-variants:
  no shield: {levels: null}
  maul:
    damage: 6
    levels: null
    attacks:
      - {name: maul, kind: crushing, held: true}
      - {name: bow, damage: 4, range: long, kind: stabbing, held: true}
  strong:
    damage: 6
    attacks:
      - {name: axe, kind: slashing, held: true}
      - {name: bow, damage: 4, range: long, kind: stabbing, held: true}
  tough: {health: 17}
