name: Deep one
x-kind: creature
level: 4
health: 15
damage: 5
armor: 2
aquatic: true
vulnerable: {fire: 1}  # added before Armor, which matters only for a blow of 1 point
attacks:
  - {name: claws, kind: slashing}
x-variants:
  in water: {movement: long}
