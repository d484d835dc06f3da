Damage Dealer-v1: {worth: 5, bonuses: [{to: gun, extra_damage: 3}]}
Damage Dealer-v2: {worth: 5, repeats: 2, bonuses: [{to: main, extra_damage: 3}]}
Danger Instinct:
  worth: 1
  sheet:
    triggers:
      - {when: is attacked, while: surprised, cost: 3, stat: speed,
         effects: {buff: forewarned, eases: {defense: 1}, until: attacked}}
  unmodelled: [stepping out of the attack's way altogether]
Dashing Defense:
  worth: 4
  if:
    - wields: [light, medium]
      then:
        sheet: {conditions: [{buff: dashing, late_block: as usual, counts: {while: not disarmed, against: not big}}]}
Data Processor:
  # No other skill that it gives is worth an action in a fight.
  worth: 1
  sheet:
    abilities:
      - cost: 1
        effects: [{remove: processing}, {buff: processing, eases: {intellect defense: 1}, training: true}]
Deafening Bolt:
  worth: 5
  sheet:
    attacks:
      - {cost: 3, stat: intellect, damage: 5, type: electricity, range: long,
         effects: {condition: deafened, hinders: {defense: 1}, rounds: fight}}
Deep Reserves:
  worth: 1
  sheet:
    abilities:
      - uses: 1
        per: day
        effects: [{transfer: 1}, {buff: drawing on reserves, rounds: 6, each_round: {transfer: 1}}]
Defend and Respond:
  worth: 4
  bonuses: [{to: main melee}]
  sheet:
    triggers:
      - &respond
        when: is missed
        only: melee
        unless: [against might, against intellect]
        range: immediate
        cost: 3
        stat: might
        or_stat: speed
        once_a_round: true
        shares: responding
        effects:
          - {curse: overextended, rounds: 1, until: attacked}
          - {buff: responding, extra_attack: true, counts: {only: melee, against: its overextended}}
      - {<<: *respond, name: Defend and Respond (block), when: blocks}
Defensive Cybernetics: {worth: 3, sheet: {abilities: [{uses: 1, per: rest, effects: {mend: moderate}}]}}
Defensive Phasing:
  worth: 3
  sheet: {abilities: [{cost: 2, or_stat: speed, effects: {buff: half phased, eases: {dodge: 1}, asset: true}}]}
Defensive Precognition:
  # It evades so well that no Effort is wasted on the roll.
  worth: 3
  sheet:
    abilities:
      - cost: 4
        effects:
          buff: a step ahead
          evades: {missile: 20}
          triggers:
            - {name: foresight, when: would be hit, only: ranged,
               unless: &undodged [against might, against intellect], effects: cancel}
            - name: strain of dodging
              when: is attacked
              only: ranged
              unless: *undodged
              effects: {to: self, curse: kept busy, hinders: {all tasks: 1}, eases: {defense: 1}, until: acts}
Deflect Attacks:
  # It evades so well that no Effort is wasted on the roll.
  worth: 3
  sheet:
    abilities:
      - cost: 4
        effects:
          buff: deflecting
          evades: {projectile: 20}
          triggers:
            - {name: deflection, when: would be hit, only: projectile, effects: cancel}
            - name: strain of deflecting
              when: is attacked
              only: projectile
              effects: {to: self, curse: kept busy, hinders: {all tasks: 1}, eases: {defense: 1}, until: acts}
Defuse Situation:
  worth: 2
  sheet:
    abilities:
      - {cost: 4, damage: 0, range: short, defense: intellect, power: false,
         against: [living and speaking, not deafened], effects: {curse: pacified, bars: attacks, rounds: 1}}
Desperate Defense:
  worth: 4
  sheet:
    triggers:
      - when: is attacked
        while: [a moderate wound, a major wound, not on edge, not done with being on edge]
        optional: true
        effects:
          {buff: on edge, bars: intellect, edge: {speed: 1}, eases: {block: 2, dodge: 2}, asset: true,
           lasts_while: [a moderate wound, a major wound]}
    abilities:
      - {name: Desperate Defense (end it), free: true, while: on edge,
         effects: {remove: on edge, buff: done with being on edge, until: rests}}
Desperate Feat:
  worth: 3
  options: stat
  sheet:
    triggers:
      - &desperate
        when: is damaged
        while: [a moderate wound, a major wound, not cornered]
        effects: {buff: cornered, edge: {$choice: 1}, lasts_while: [a moderate wound, a major wound]}
      - {<<: *desperate, name: Desperate Feat (already hurt), when: fight starts}
Desperate Flame:
  # The two levels of Effort go on the roll or on the damage.
  worth: 2
  sheet:
    abilities:
      - &flare
        free: true
        shares: desperate flame
        while: [3 moderate wounds, a major wound]
        effects: {buff: flaring, eases: {attacks: 2}, counts: {only: fire}, until: used, rounds: 1}
      - <<: *flare
        name: Desperate Flame (damage)
        effects: {buff: flaring, extra_damage: 6, only: single target, counts: {only: fire}, until: used, rounds: 1}
Despite My Wounds:
  worth: 3
  sheet: {rerolls: [{while: [2 moderate wounds, a major wound], once_a_round: true}]}
Detect Traps:
Determination:
  # The free level waits until it is used, and the next comes with a recovery.
  worth: 0
  sheet:
    triggers:
      - &resolve {when: fight starts, uses: 1, per: rest, shares: determination,
         effects: {buff: determined, bonus_effort: {retries: 1}, until: used, injury: true}}
      - {<<: *resolve, name: Determination (renewed), when: rests}
Device Insight:
Diamagnetism:
  worth: 5
  replaces: [Repel Metal]
  assets: {block: 1, dodge: 1}
  improves:
    - {ability: Move Metal, where: {against: metal}, set: {against: not huge}}
    - {ability: Magnetic Field, where: {only: metal}, set: {only: [metal, projectile]}}
Dirty Fighter:
  worth: 4
  sheet:
    abilities:
      - {cost: 2, stat: speed, power: false, damage: 0, range: long,
         effects: {curse: harried, hinders: {attacks: 1, defense: 1}}}
Dirty Trick:
  worth: 3
  bonuses: [{to: main melee}]
  sheet:
    abilities:
      - &trick
        cost: 1
        free: true
        uses: 1
        damage: 0
        defense: intellect
        power: false
        only_stat: true
        against: [not mindless, not its tricked]
        effects: {curse: tricked, hinders: {defense: 1}, counts: {against: its cause, only: melee}, rounds: 1}
      - {<<: *trick, name: Dirty Trick (again), uses: 100, hindered: 1}
Disable Mechanism:
  # A touch is a light attack. Half a blow's points are a wound of one severity less, and never less than a minor one.
  worth: 1
  sheet:
    abilities:
      - &touch {cost: 3, damage: 0, defense: intellect, eased: 1, against: machine, effects: hampered}
      - {<<: *touch, name: Disable Mechanism (slow), effects: &slow {curse: slowed, movement: half}}
      - {<<: *touch, name: Disable Mechanism (halt), effects: stunned}
      - {<<: *touch, name: Disable Mechanism (weaken), effects: &weaken {curse: weakened, grants: feeble}}
      - &far {<<: *touch, name: Disable Mechanism (from afar), cost: 6, effort: 1, eased: 0, range: very long}
      - {<<: *far, name: Disable Mechanism (slow from afar), effects: *slow}
      - {<<: *far, name: Disable Mechanism (halt from afar), effects: stunned}
      - {<<: *far, name: Disable Mechanism (weaken from afar), effects: *weaken}
Disappear Into Shadow:
  # A watcher who is not eluded sees where it goes.
  worth: 1
  sheet:
    abilities:
      - &slip
        while: [in cover, in gloom, not hidden]
        target: self
        effects:
          - &hide {to: self, condition: hidden}
          - &elude
            to: foes
            range: very long
            against: watching
            targets: 3
            then: {task: {stat: speed, skill: stealth, difficulty: their level}, curse: eluded, rounds: 1}
          - &rest {to: foes, range: very long, against: [watching, not its eluded], then: {to: self, remove: hidden}}
      - {<<: *slip, name: Disappear Into Shadow (from more), cost: $effort*2+1, stat: speed, effort: $effort,
         effects: [*hide, {<<: *elude, targets: $effort+3}, *rest]}
Disarming Strike:
  worth: 2
  moves: [{with: main, cost: 3, stat: speed, timing: usual, extra_damage: -1, against: armed, effects: disarmed}]
Discerning Mind:
  worth: 1
  sheet:
    triggers:
      - {when: would be wounded, only: [psychic, intellect, against intellect], cost: 2, optional: true,
         effects: {soften: 1}}
Discharge:
  # As on any attack at several targets, Effort counts for each of them.
  worth: 4
  sheet:
    abilities:
      - {cost: 5, while: not charged up, effects: {buff: charged up}}
      - &arcs {name: Discharge (strike), damage: 4, type: energy, range: short, targets: 3, shared_effort: true,
         area_effort: true, while: charged up}
      - {<<: *arcs, name: Discharge (stun), cost: 3, effort: 1, effects: stunned}
Display of Skill:
  # The ally spends the Effort on its next attack.
  worth: 3
  sheet:
    abilities:
      - {cost: 2, free: true, range: long, while: armed, against: [watching, not itself, not npc],
         effects: {buff: made confident, eases: {attacks: 1}, until: used}}
Ditch Assumption:
Divert Attacks:
  like: Deflect Attacks
  improves: [{ability: Divert Attacks, in: abilities, set: {stat: speed}}]
Divination:
Divine Radiance:
  # The blessing is kept for an attack.
  worth: 3
  sheet:
    abilities:
      1:
        - &bless
          name: Divine Radiance (bless)
          cost: 1
          range: short
          effects: &grace {buff: blessed, eases: {attacks: 1}, asset: true, until: used}
        - &bless_all
          name: Divine Radiance (bless several)
          cost: $effort*2+2
          effort: $effort
          effects: {<<: *grace, to: allies, range: short, targets: $effort*2+1, pick: strongest}
        - &turn
          name: Divine Radiance (turn undead)
          <<: &radiance {damage: 0, range: short, defense: intellect, tags: holy, against: undead, up_to_level: 2,
            targets: 5, shared_effort: true, effects: {condition: frightened, rounds: 1}}
          cost: 1
          effort_raises_level: true
        - &turn_all
          {<<: *radiance, name: Divine Radiance (turn a horde), cost: $effort*2+2, effort: $effort,
           targets: $effort*2+5}
      3:
        - *bless
        - *bless_all
        - *turn
        - *turn_all
        - {<<: *turn, name: Divine Radiance (halt undead), effects: stunned}
Drain Life:
  worth: 4
  sheet:
    attacks:
      - &drain
        cost: 1
        stat: intellect
        damage: 2
        type: necrotic
        range: short
        against: living
        effects: {to: allies, against: a minor wound, targets: 1, pick: most hurt, mend: minor}
    abilities:
      1: []
      3:
        - <<: *drain
          name: Drain Life (deeply)
          cost: 6
          effort: 2
          damage: 5
          effects:
            {to: allies, against: [a minor wound, a moderate wound], targets: 1, pick: most hurt, mend: moderate}
Drawing on Life's Experiences:
Dual Wield:
  # One who carries one such weapon has the pair.
  worth: 5
  if:
    - carries: light melee weapon
      then:
        moves:
          - {name: off-hand light blow, with: light melee weapon}
          - {with: light melee weapon, also: [off-hand light blow], separate: true, timing: usual}
    - carries: &one_handed medium melee non-two-handed weapon
      then:
        1:
          weapons: [{name: off-hand dagger, weight: light, kind: stabbing}]
          moves: [{name: Dual Wield (mixed), with: *one_handed, also: [off-hand dagger], separate: true}]
        3:
          moves:
            - {name: off-hand blow, with: *one_handed}
            - {name: Dual Wield (medium), with: *one_handed, also: [off-hand blow], separate: true}
  if_shield: {improves: [{ability: Dual Wield, in: moves, drop: true}]}
Duplicate:
  worth: 3
  sheet:
    abilities:
      - &double
        cost: 2
        stat: might
        while: not doubled
        effects:
          - &dismiss {to: followers, against: a duplicate, leave: vanishes}
          - summon: &copy
              name: Duplicate
              level: 2
              conditions: [{buff: a duplicate}]
              triggers: [{name: backlash, when: falls, effects: {to: master, damage: moderate wound, remove: doubled}}]
          - &doubled {buff: doubled}
      - {<<: *double, name: Duplicate (several), cost: $effort*2+3, effort: $effort,
         effects: [*dismiss, {summon: *copy, count: $effort+1}, *doubled]}
      - {<<: *double, name: Duplicate (stronger), cost: $effort*2+3, effort: $effort,
         effects: [*dismiss, {summon: {<<: *copy, name: Duplicate (+$effort), level: $effort+2}}, *doubled]}
