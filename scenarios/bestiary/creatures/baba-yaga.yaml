name: Baba Yaga
x-kind: creature
level: 9
# The spells are the witch's, at her own level.
conditions: [{buff: healer}]  # a mark that keeps her from healing herself
attacks:
  - {name: fire bolt, type: fire, range: long, power: true}
  - {name: cold bolt, type: cold, range: long, power: true}
  - {name: psychic bolt, damage: 3, type: intellect, tags: psychic, defense: intellect, range: long}
  - name: shrivel
    damage: 3
    type: speed
    defense: might
    range: long
    targets: 3
    effects:
      # A successful roll marks the victim as rallied, which stops the damage.
      - curse: shrivelling
        remove: rallied
        each_round: {against: [not rallied], defense: might, damage: 3, type: speed, otherwise: {buff: rallied}}
abilities:
  - {name: cage, range: long, effects: {condition: held, pins: true, level: 9, escape: speed}}
  - {name: bonds, range: long, defense: might, effects: {condition: held, pins: true, level: 9}}
  - name: mind prison
    range: long
    defense: intellect
    effects: {condition: held, pins: true, level: 9, escape: intellect}
  - {name: heal, range: immediate, effects: {heal: 6, against: [not healer]}}
  - {name: vitality, effects: [{heal: 11}, {buff: vital, armor: 3, rounds: minute}]}
unmodelled: [her ward that bars a way in or out]
x-variants:
  flying: {movement: long, flying: true}
