name: Posthuman
x-kind: creature
level: 7
health: 50
damage: 9
armor: 4
movement: long
flying: true
regeneration: 2
attacks:
  - {name: plasma bolt, type: energy, range: very long, power: true}
  - name: plasma burst
    damage: 7
    type: energy
    range: very long
    power: true
    area: short
    friendly_fire: true
    miss_damage: 1
intrusions:
  - {name: the posthuman acts out of turn, range: very long, effects: strike}
unmodelled: [copying any subtle cypher up to level 5, the GM intrusion in which it takes over a foe's device]
