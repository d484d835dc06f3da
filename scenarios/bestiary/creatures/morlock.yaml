name: Morlock
x-kind: creature
level: 2
health: 6
damage: 2
senses: [dim sight]
# Pit traps are dug beforehand, and belong to the map.
attacks:
  - {name: nails, kind: slashing}
x-variants:
  armed:
    attacks:
      - {name: club, kind: crushing, held: true}
      - {name: nails, kind: slashing}
      - {name: javelin, range: short, kind: stabbing, held: true}
