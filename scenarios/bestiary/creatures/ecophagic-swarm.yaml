name: Ecophagic swarm
x-kind: creature
level: 4
health: 12
damage: 4
movement: long
flying: true
temperament: mindless
immune: [single target]
bypassed_by: [electricity]
attacks:
  # Any Armor stops the point that a miss deals. It keeps out of liquids, so those in water are safe.
  - {name: devour, defense: might, area: true, centred: true, miss_damage: 1, against: [not in water]}
unmodelled: [ignoring the conditions that an attack on one target carries]
