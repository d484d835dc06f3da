Hamper Foe:
  kind: nonstandard
  free: true
  damage: 0
  range: very long
  automatic: true
  against: seen
  effects: {curse: hampered by a cypher, hinders: {attacks: 4, defense: 4}, counts: {against: its cause}, rounds: 1}
Homing Projectile:
  kind: manifest
  power: [advanced]
  worth: 4
  options: [fire, electricity, cold, poison, might]
  damage: 0
  range: long
  automatic: true
  effects:
    <<: &pass {task: {stat: speed, difficulty: their level, skill: ranged attacks}, damage: 8, type: $choice}
    otherwise:
      <<: &wait {curse: homed in on, rounds: 1}
      afterwards:
        <<: *pass
        otherwise: {<<: *wait, afterwards: {<<: *pass, otherwise: {<<: *wait, afterwards: *pass}}}
  unmodelled: [Effort and high rolls add nothing to its damage]
Horizon Observer:
  kind: standard
