name: Xenoparasite
x-kind: creature
level: 6
health: 28
damage: 6
armor: 2
movement: long
temperament: beast
flying: true
immune: [suffocating]
attacks:
  - {name: dive, damage: 12, charge: long, eased: 1, recharge: 1}
  - {name: bite, also: sting}
  - {name: sting, damage: 3, kind: stabbing}  # its eggs do nothing until long after the fight
x-variants:
  juvenile:
    level: 2
    health: null
    damage: null
    armor: null
    levels: {attack: 4}  # its foes are taken to be of its host's species
    movement: null
    flying: null
    attacks:
      - {name: bite}
