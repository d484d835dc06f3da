Damage Boost:
  kind: power boost
  free: true
  effects:
    - {buff: boosted in damage, extra_damage: 4, only: power, until: attacks}
    - {buff: boosted against one, extra_damage: 2, only: power, counts: {only: single target}, until: attacks}
Darksight:
  kind: manifest
  power: [low]
  worth: 1
  shares: darksight
  effects: {<<: &sight {buff: night-eyed, grants: gloom sight, within: short}, injury: true}
  sheet:
    abilities:
      - {name: Darksight (shared), shares: darksight, uses: 1, per: never,
         effects: {<<: *sight, to: allies, targets: 6}}
  unmodelled: [it helps in dim light too]
Decay Metal:
  kind: manifest
  power: [medium]
  worth: 1
  damage: 0
  automatic: true
  against: [armed, metal]
  effects:
    - {against: armed, ruin: weapon}
    - {against: metal, up_to_level: $level, curse: brittle, bars: worn armor}
  unmodelled: [any weapon is taken to be metal, metal armor and walls, metal above its level]
Deflect Wound:
  kind: standard
  sheet:
    triggers:
      - {when: would be wounded, wounds: [minor, moderate], only: [melee, ranged], optional: true,
         uses: 1, per: never, effects: cancel}
Depth Scanner:
  kind: manifest
  power: [low]
Device Controller:
  kind: manifest
  power: [low]
  worth: 1
  damage: 0
  stat: speed
  eased: 1
  against: machine and mindless
  effects: {condition: controlled, rounds: fight, lasts_while: within long range}
Disarm:
  kind: standard
  sheet:
    triggers:
      - <<: &try {when: hits, against: [armed, not down], optional: true, shares: disarm,
                  uses: 1, per: never}
        only: melee
        effects: {task: {stat: might, difficulty: their level, skill: attacks}, condition: disarmed}
      - <<: *try
        name: Disarm (Speed)
        effects: {task: {stat: speed, difficulty: their level, skill: attacks}, condition: disarmed}
      - <<: *try
        name: Disarm (and catch)
        only: melee
        cost: 3
        stat: might
        or_stat: speed
        effects: {task: {stat: might, difficulty: their level, skill: attacks}, curse: weaponless, bars: weapons}
Disease Immunity:
  kind: manifest
  power: [medium]
  worth: 1
  range: immediate
  effects: [{dispel: disease, of_level: $level}, {buff: proof against disease, immune: disease}]
  unmodelled: [it keeps off a disease above its level too, but gives no new roll against one]
Disease Recovery:
  kind: standard
  free: true
  effects: {dispel: disease, of_level: $level, at_most: 1}
Disguise Module:
  kind: manifest
  power: [low]
Double Attack:
  kind: standard
  moves:
    - {with: [weapon, unarmed], every: true, strikes: 2, hindered: 1, shares: double attack,
       uses: 1, per: never}
  unmodelled: [Effort on the second attack]
