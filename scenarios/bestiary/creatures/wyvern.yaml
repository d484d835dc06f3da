name: Wyvern
x-kind: creature
level: 6
size: big
health: 35
damage: 5
armor: 1
levels: {speed defense: 5}
movement: long
temperament: beast
flying: true
attacks:
  - {name: swoop, charge: true, also: [stinger, claws]}
  - {name: bite, also: [stinger, claws]}
  - name: stinger
    kind: stabbing
    effects: {name: venom, defense: might, damage: 5, type: speed, tags: poison}
  - {name: claws, kind: slashing}
x-variants:
  grounded:
    movement: short
    flying: null
    attacks:
      - {name: bite, also: stinger}
      - name: stinger
        kind: stabbing
        effects: {name: venom, defense: might, damage: 5, type: speed, tags: poison}
