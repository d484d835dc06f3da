name: Demigod
x-kind: creature
level: 9
health: 99
damage: 12
armor: 5
movement: long
flying: true
regeneration: 2
nature: [supernatural]
attacks:
  - {name: smite, area: true, centred: true}
  - {name: bolt, type: electricity, range: very long, power: true}
  - {name: storm, damage: 9, type: electricity, range: very long, area: short, miss_damage: 5, power: true}
unmodelled:
  - its other powers, which copy cyphers up to level 5
  - the GM intrusion in which it takes over a cypher or artifact
