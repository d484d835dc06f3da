name: Dame Gothel
x-kind: creature
level: 5
# The spells are the witch's.
attacks:
  - {name: blow}
  - name: shrivel
    damage: 3
    type: speed
    defense: might
    range: long
    targets: 3
    effects:
      - curse: shrivelling
        each_round: {defense: might, damage: 3, type: speed, otherwise: {remove: shrivelling}}
abilities:
  - {name: cage, range: long, effects: {condition: held, pins: true, level: 5, escape: speed}}
  - {name: bonds, range: long, defense: might, effects: {condition: held, pins: true, level: 5}}
  - name: mind prison
    range: long
    defense: intellect
    effects: {condition: held, pins: true, level: 5, escape: intellect}
  - {name: heal, range: immediate, effects: {heal: 6, against: [not itself]}}
  - {name: protect, effects: {buff: behind a ward}}
triggers:
  # The ward is taken to ring her, so the first foe to strike at her in melee has to pass it.
  - name: ward
    when: is hit
    only: melee
    while: [behind a ward]
    effects: [{defense: intellect, damage: 3, type: intellect, knock_back: true}, {to: self, remove: behind a ward}]
  - name: ward holds
    when: is missed
    only: melee
    while: [behind a ward]
    effects: [{defense: intellect, damage: 3, type: intellect, knock_back: true}, {to: self, remove: behind a ward}]
unmodelled:
  - barring a doorway or room with her ward
