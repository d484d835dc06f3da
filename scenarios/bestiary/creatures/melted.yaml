name: Melted
x-kind: creature
level: 4
health: 15
damage: 4
levels: {initiative: 5, speed defense: 5}
attacks:
  - {name: claws, kind: slashing, strikes: 2}
abilities:
  - name: consume
    while: [ready to feed]
    effects: [{heal: 10}, {remove: ready to feed}, {to: foes, against: [prey], steps_down: 3}]
triggers:
  - {name: prey falls, when: fells, effects: [{buff: ready to feed}, {curse: prey}]}
x-variants:
  strong: {damage: 6}
  healing: {regeneration: 2}
  biting:
    attacks:
      - {name: claws, kind: slashing, strikes: 2, also: bite}
      - {name: bite, damage: 6, kind: stabbing}
  flying: {movement: long, flying: true}
  teleporting:
    movement: long
    attacks:
      - {name: blink strike, kind: slashing, strikes: 2, charge: long}
      - {name: claws, kind: slashing, strikes: 2}
    +unmodelled: [teleporting away after an attack or past obstacles]
  blasting:
    attacks:
      - name: blast
        damage: 6
        type: ambient
        defense: might
        range: short
        area: short
        friendly_fire: true
        uses: 1
      - {name: claws, kind: slashing, strikes: 2}
