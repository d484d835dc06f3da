name: Snark
x-kind: creature
level: 7
health: 21
damage: 5
armor: 2
movement: long
attacks:
  - {name: jaws}
  - {name: fiery breath, damage: 3, type: fire, area: true, centred: true, friendly_fire: true, power: true}
unmodelled: ["vanishing, changing shape and confusing its foes"]
