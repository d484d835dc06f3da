name: Dame Gothel
x-kind: creature
level: 5
# The spells are the witch's.
conditions: [{buff: healer}]  # a mark that keeps her from healing herself
attacks:
  - {name: blow}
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
  - {name: cage, range: long, effects: {condition: held, pins: true, level: 5, escape: speed}}
  - {name: bonds, range: long, defense: might, effects: {condition: held, pins: true, level: 5}}
  - name: mind prison
    range: long
    defense: intellect
    effects: {condition: held, pins: true, level: 5, escape: intellect}
  - {name: heal, range: immediate, effects: {heal: 6, against: [not healer]}}
unmodelled: [her ward that bars a way in or out]
