name: Morlock
x-kind: creature
level: 2
health: 6
damage: 2
senses: [dark sight]
# Pit traps are dug beforehand, and belong to the map.
attacks:
  - {name: nails, kind: slashing}
unmodelled: [its senses make up for dim light only and not for total darkness]
x-variants:
  armed:
    attacks:
      - {name: club, kind: crushing, held: true}
      - {name: nails, kind: slashing}
      - {name: javelin, range: short, kind: stabbing, held: true}
