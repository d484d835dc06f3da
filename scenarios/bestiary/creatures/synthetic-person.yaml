name: Synthetic person
x-kind: creature
level: 5
health: 24
damage: 7
armor: 2
movement: long
nature: [machine]
attacks:
  - {name: punch, kind: crushing}
abilities:
  - {name: repair, recharge: 1, effects: {heal: 10}}  # the source has no pause, but endless repair stalls a fight
x-variants:
  killer:
    attacks:
      - {name: plasma, range: long, type: fire, area: true, friendly_fire: true, power: true, recharge: 1}
      - {name: punch, kind: crushing}
    intrusions:
      - {name: the plasma's glare blinds, when: hits, only: fire, effects: {condition: blinded, rounds: 1}}
