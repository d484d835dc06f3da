name: Fundamental angel
x-kind: creature
level: 7
health: 35
damage: 8
armor: 2
flying: true
resist: {energy: 3, fire: 3, cold: 3, electricity: 3, radiation: 3}
# It can teleport. The source does not say when it would, so here it does at a quarter of its health.
morale: {at_health: 25%, then: vanishes}
nature: [supernatural]
attacks:
  - {name: judgement, level: 8, range: long, type: energy, tags: [holy, light], power: true, against: [supernatural]}
  - {name: divine blast, range: long, type: energy, tags: [holy, light], power: true}
auras:
  - {name: radiance, range: short, effects: {damage: 4, type: energy, tags: [holy, light]}}
  # Each foe rolls once.
  - name: awe
    range: long
    effects: {against: [not tested], curse: tested, then: {defense: intellect, condition: frightened}}
