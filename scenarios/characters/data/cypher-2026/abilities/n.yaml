Natural Leader:
Natural Sneak:
  # Stealth is rolled only for another ability. Effort on the least roll is never better than Effort on the task.
  worth: 0
  sheet:
    rerolls:
      1:
        [&low {rolled: 1, becomes: {1: 6, 3: 9}, tasks: stealth, cost: 2, uses: 1, per: rest, shares: sneaking},
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5}]
      3:
        [*low,
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}]
Naturally Strong:
  # Effort on the least roll is never better than Effort on the task.
  worth: 1
  sheet:
    rerolls:
      1:
        [&low {rolled: 1, becomes: {1: 9, 3: 12}, tasks: [smashing, climbing, jumping, carrying],
          cost: 2, stat: might, uses: 1, per: rest, shares: feat},
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}]
      3:
        [*low,
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}, {<<: *low, rolled: 9},
         {<<: *low, rolled: 10}, {<<: *low, rolled: 11}]
Nature's Grip:
  # A curse, since a hold would end when its maker walks off.
  worth: 3
  sheet:
    abilities:
      - &grip
        cost: 3
        damage: 0
        range: short
        effects:
          {curse: snagged by plants, tags: wood, movement: none, escape: might, escape_takes_action: true,
            hinders: {attacks: 1, speed defense: 1, might defense: 1, escaping: 1}}
      - {<<: *grip, name: Nature's Grip (crushing), cost: $effort*2+4, effort: $effort, damage: $effort*3}
      - {name: Nature's Grip (to free a friend), cost: 3, range: short, against: held,
        effects: [{to: allies, around_target: true, dispel: wood},
          {to: foes, around_target: true, against: plant, remove: grip}]}
  unmodelled: [clearing overgrown ground]
Nature's Voice:
  # Ruling: a beast is no longer calm once it is attacked.
  worth: 2
  sheet:
    abilities:
      - &voice
        cost: 3
        damage: 0
        range: long
        defense: intellect
        against: [beast and watching, animal and watching, not machine, not demon, not deafened]
        effects: {condition: stunned, rounds: fight, until: attacked}
      - {<<: *voice, name: Nature's Voice (to several), cost: $effort*4+4, effort: $effort, targets: $effort+1,
        shared_effort: true}
Never Fumble:
  # A 1 is turned to a 2, which brings no intrusion. The chosen weapon is the one that it fights with.
  worth: 2
  sheet: {immune: [disarmed], rerolls: [{with: main, rolled: 1, becomes: 2}]}
Nimble:
  worth: 3
  sheet:
    abilities:
      - &nimble {cost: 2, stat: speed, free: true, while: acting first, shares: nimble, effects: {move: toward foes}}
      - {<<: *nimble, name: Nimble (away), effects: {move: away from foes}}
  unmodelled: [after the move it may pass and keep its whole turn]
Nine Lives: {worth: 3, sheet: {stat_for: {block: speed}}}
No Need for Weapons: {worth: 5, bonuses: [{to: unarmed, extra_damage: 2}]}
Noble Bearing:
Noble Defender:
  worth: 2
  sheet:
    conditions:
      - {buff: noble defender, eases: {healing: 1, guarding: 1, drawing attacks: 1}, asset: true,
        counts: {against: its protected}}
    abilities:
      1:
        - &choose
          cost: 2
          stat: might
          or_stat: speed
          timing: first
          range: very long
          against: [seen, not itself, not its protected]
          effects:
            - {to: allies, range: very long, against: its protected, remove: protected}
            - {buff: protected}
        - &aid
          name: Noble Defender (help)
          range: immediate
          against: its protected
          effects: {buff: nobly helped, eases: {block: 2, dodge: 2, intellect defense: 2}, asset: true, rounds: 1}
      3:
        - <<: *choose
          effects:
            - {to: allies, range: very long, against: [its protected, not its also protected], remove: protected}
            - {buff: protected}
        - *aid
        - <<: *choose
          name: Noble Defender (a second)
          effects:
            - {to: allies, range: very long, against: its also protected, remove: [protected, also protected]}
            - {buff: protected}
            - {buff: also protected}
Noble Sacrifice:
  worth: 2
  sheet:
    triggers:
      - when: ally would be hit
        only: single target
        cost: 2
        stat: might
        or_stat: speed
        once_a_round: true
        optional: true
        effects:
          - cancel
          - {to: self, damage: as dealt}
          - {to: self, damage: minor wound}
          - {to: self, buff: retaliating, extra_attack: true}
  if:
    - has: Noble Defender
      then:
        improves:
          - ability: Noble Sacrifice
            in: triggers
            add:
              effects: {against: its protected, then: {to: self, buff: avenging, eases: {attacks: 1}, until: used}}
  unmodelled: [it needs no action to stand ready, the blow's other effects are lost]
Not Dead Yet:
  worth: 5
  repeats: 2
  sheet:
    triggers:
      - when: dies
        while: dead
        uses: 1
        per: day
        effects:
          - {mend: major, raises: true}
          - {mend: moderate}
          - {heal: 1d6+6, pool: any}
          - {to: self, condition: asleep, rounds: 1, until: never}
          - {to: self, curse: barely alive, hinders: {all tasks: 1}, each_day: {remove: barely alive}}
  again:
    improves:
      - {ability: Not Dead Yet, where: {heal: any}, set: {heal: 1d6+12}}
      - {ability: Not Dead Yet, where: {mend: any}, set: {count: 2}}
Nothing but Defend:
  worth: 1
  sheet:
    triggers:
      - {when: guards, effects: {to: self, buff: only defending, eases: {defense: 1}, asset: true,
        until: [attacks, moves]}}
