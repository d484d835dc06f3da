name: Occultist
x-kind: npc
level: 5
health: 15
damage: 5
attacks:
  - {name: strike}
abilities:
  - {name: summon, uses: 1, effects: {summon: {name: Occultist's spirit, level: 5}}}
intrusions:
  - name: a skeletal hand grabs from below
    range: long
    effects: {defense: speed, condition: held, level: 5, each_round: {name: squeeze, damage: 3}}
x-variants:
  blasting:
    +attacks:
      - {name: blast, type: magic, range: long, power: true}
    unmodelled: [its blast does 10 to demons and spirits or binds them]
  banisher:
    +attacks:
      - {name: blast, type: magic, range: long, power: true}
    abilities: null
    unmodelled: [its blast does 10 to demons and spirits or binds them]
