Pacify Beast:
  kind: nonstandard
  damage: 0
  stat: intellect
  defense: intellect
  range: short
  eased: 2
  against: [beast, animal, not machine]
  effects: {condition: stunned, rounds: fight, until: attacked}
  unmodelled: [using it after the roll, the asset for food]
Paralyzer:
  kind: manifest
  power: [medium]
  worth: 5
  <<: &ray {damage: 0, stat: intellect, defense: intellect, range: short, shares: paralyzer,
            effects: {condition: stunned, rounds: fight}}
  up_to_level: 6
  sheet:
    abilities: [{<<: *ray, name: Paralyzer (a mighty foe), hindered: 2, uses: 1, per: never}]
Penultimate Enhancement:
  kind: manifest
  power: [ultra]
  worth: 2
  effects: {buff: able to excel}
  sheet:
    abilities:
      - name: Penultimate Enhancement (on this task)
        free: true
        while: able to excel
        effects: &excel
          - {to: self, remove: able to excel, buff: excelling, eases: {all tasks: 2}, asset: true, until: used}
          - {buff: excelling greatly, eases: {all tasks: 1}, until: used}
    triggers: [{name: excel in defense, when: is attacked, while: able to excel, optional: true, effects: *excel}]
Penultimate Key:
  kind: manifest
  power: [medium]
Perfect Moment:
  kind: standard
  free: true
  effects:
    buff: in a perfect moment
    until: acts
    # A success is turned only by a reroll that names its number.
    rerolls: [&die {name: perfect moment, becomes: 20, tasks: all tasks, uses: 1, shares: perfect die},
      {<<: *die, rolled: 1}, {<<: *die, rolled: 2}, {<<: *die, rolled: 3}, {<<: *die, rolled: 4},
      {<<: *die, rolled: 5}, {<<: *die, rolled: 6}, {<<: *die, rolled: 7}, {<<: *die, rolled: 8},
      {<<: *die, rolled: 9}, {<<: *die, rolled: 10}, {<<: *die, rolled: 11}, {<<: *die, rolled: 12},
      {<<: *die, rolled: 13}, {<<: *die, rolled: 14}, {<<: *die, rolled: 15}, {<<: *die, rolled: 16},
      {<<: *die, rolled: 17}, {<<: *die, rolled: 18}, {<<: *die, rolled: 19}]
Perfection:
  kind: manifest
  power: [ultra]
  worth: 3
  effects: {buff: capable of perfection}
  sheet:
    abilities:
      - name: Perfection (on this task)
        free: true
        while: capable of perfection
        effects: &flawless
          to: self
          remove: capable of perfection
          buff: flawless
          until: [acts, attacked]
          rerolls: [&die {name: perfection, becomes: 20, tasks: all tasks, uses: 1, shares: flawless die},
            {<<: *die, rolled: 1}, {<<: *die, rolled: 2}, {<<: *die, rolled: 3}, {<<: *die, rolled: 4},
            {<<: *die, rolled: 5}, {<<: *die, rolled: 6}, {<<: *die, rolled: 7}, {<<: *die, rolled: 8},
            {<<: *die, rolled: 9}, {<<: *die, rolled: 10}, {<<: *die, rolled: 11}, {<<: *die, rolled: 12},
            {<<: *die, rolled: 13}, {<<: *die, rolled: 14}, {<<: *die, rolled: 15}, {<<: *die, rolled: 16},
            {<<: *die, rolled: 17}, {<<: *die, rolled: 18}, {<<: *die, rolled: 19}]
    triggers:
      - {name: defend flawlessly, when: is attacked, while: capable of perfection, optional: true, effects: *flawless}
Phase Changer:
  kind: manifest
  power: [advanced]
  worth: 1
  effects:
    - {buff: able to phase}
    - &phase
      buff: out of phase
      resist: {might: all, speed: all}
      extra_damage: -100
      only: [might, speed]
      bars: weapons
      grants: teleports
      until: rests
      triggers: [{name: pass through, when: would be hit, unless: [intellect, against intellect], effects: cancel}]
  sheet:
    abilities:
      - {name: Phase Changer (solid again), free: true, while: out of phase, effects: {remove: out of phase}}
      - {name: Phase Changer (again), while: [able to phase, not out of phase], effects: *phase}
  unmodelled: [it passes a conjured wall of any level but none on the map]
Phasing Ray:
  kind: manifest
  power: [advanced]
  worth: 0
  unmodelled: [""]
Pidgin:
  kind: standard
Poison Bomb:
  kind: manifest
  power: [advanced]
  worth: 3
  like: Shrapnel Bomb
  tags: [poison, gas]
  options: [might, speed]
  type: $choice
Poison Immunity:
  kind: manifest
  power: [medium]
  worth: 1
  range: immediate
  effects: {buff: proof against poison, immune: poison}
  unmodelled: [it keeps off a poison above level 5 too]
Poison Recovery:
  kind: standard
  free: true
  effects: {dispel: poison, of_level: $level, at_most: 1}
Press the Advantage:
  kind: standard
  # It may be used after the roll, so a miss does not waste it.
  free: true
  effects: {buff: pressing the advantage, extra_damage: 5, counts: {against: not unhurt}, until: hits}
Push:
  kind: standard
  sheet:
    triggers:
      - <<: &try {when: hits, against: not down, optional: true, shares: push,
                  uses: 1, per: never}
        only: melee
        effects: &might
          {task: {stat: might, difficulty: their level, skill: attacks}, move: away from owner, distance: immediate}
      - <<: *try
        name: Push (Speed)
        effects: &speed {<<: *might, task: {stat: speed, difficulty: their level, skill: attacks}}
      - {<<: *try, name: Push (over), only: melee, cost: 3, stat: might, effects: {<<: *might, condition: prone}}
      - {<<: *try, name: Push (over with Speed), cost: 3, stat: speed, effects: {<<: *speed, condition: prone}}
