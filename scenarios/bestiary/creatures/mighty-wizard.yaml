name: Mighty wizard
x-kind: npc
level: 8
health: 40
damage: 8
morale: {at_health: 25%, then: vanishes}  # a guess at when it would teleport away
attacks:
  # It serves in melee too. Being engaged stands for being next to the wizard.
  - name: staff
    range: long
    area: short
    type: energy
    tags: magic
    held: true
    power: true
    effects: {while: [engaged], against: [engaged], knock_back: true}
abilities:
  - {name: ward, effects: {buff: behind an arcane ward, armor: 5, rounds: fight}}
intrusions:
  - {name: the wizard gets off a second spell, range: long, effects: strike}
unmodelled: [teleporting within the fight, other spells, the cyphers it carries]
x-variants:
  warded:
    conditions: [{buff: behind an arcane ward, armor: 5}]
    abilities: null
