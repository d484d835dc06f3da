name: Earth elemental
x-kind: creature
level: 5
health: 30
damage: 6
armor: 3
movement: immediate
attacks:
  - name: quake
    damage: 5
    defense: might
    area: short
    centred: true
    friendly_fire: true
    against: [not flying]
    recharge: 1
    effects: prone
  - {name: fists, kind: crushing}
triggers:
  # Water takes away its Armor.
  - {name: wet, when: fight starts, while: [in water], effects: {to: self, curse: soaked, armor: -3, rounds: 1}}
  - {name: soaked, when: turn ends, while: [in water], effects: {to: self, curse: soaked, armor: -3, rounds: 1}}
x-variants:
  burrowing: {movement: short}
  doused: {armor: 0, triggers: null}
