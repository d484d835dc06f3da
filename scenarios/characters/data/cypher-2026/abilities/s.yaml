Sacred Smite:
  worth: 4
  sheet:
    abilities:
      - cost: 2
        free: true
        damage: 0
        automatic: true
        range: very long
        against: [seen, not its judged]
        effects: [&forget {to: foes, range: very long, against: its judged, remove: judged}, {curse: judged}]
      - {name: Sacred Smite (driving off), free: true, effects: {buff: driving off, until: acts}}
    conditions:
      - {buff: smiting, extra_damage: 1, only: weapon, counts: {against: its judged}}
      - buff: smiting the unholy
        extra_damage: {1: 2, 3: 3}
        only: weapon
        counts: {while: not driving off, against: &unholy [its judged and undead, its judged and demon]}
    triggers:
      - {name: holy dread, when: hits, only: weapon, while: driving off, against: *unholy,
         effects: {condition: frightened, rounds: 1}}
      - &turn {name: turn to another foe, when: hits, against: not its judged, effects: *forget}
      - {<<: *turn, name: turn to another foe (after a miss), when: misses}
Safe Fall:
  worth: 1
  sheet: {conditions: [{buff: landing softly, lessens: 1, only: falling}]}
Scales:
  worth: 2
  sheet: {abilities: [&scales {cost: 2, stat: might, effects: {buff: scaly, eases: {block: 1}}}]}
  if:
    - has: Beast Form
      then: {sheet: {abilities: [{<<: *scales, name: Scales (as a beast), free: true, while: in beast form}]}}
Scary Big:
Scent Transformation:
Scratching and Kicking:
  worth: 2
  sheet:
    abilities:
      - {cost: 1, stat: speed, free: true, effects: {buff: scratching, extra_damage: 1, only: melee, until: attacks}}
Scrutinize Defenses:
Second Focus:
  worth: 5
  second_focus: true
Seeds of Fury-v1:
  like: Seeds of Fury-v2
  improves:
    - ability: Seeds of Fury-v1
      add:
        effects:
          buff: feeding the flames
          until: rests
          afterwards: {to: foes, range: very long, against: its burning, remove: burning}
Seeds of Fury-v2:
  worth: 4
  sheet:
    attacks:
      - {cost: 1, stat: intellect, damage: 3, type: fire, range: long,
         effects: {condition: burning, each_round: {damage: 1, type: fire}, escape_takes_action: true}}
Selective Phase Attack:
  worth: 5
  improves:
    - {ability: Phased Attack, add: {effects: {buff: phased within, extra_damage: 5, rounds: 1, until: attacks}}}
Sense Evil:
Sense Magic:
Sense Metal:
Sense Psionics:
Sense Weakness:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, damage: 0, automatic: true, range: very long, against: [seen, not its sized up],
         effects: {curse: sized up, exposed: 1, counts: {against: its cause}}}
Severe Machine Disruption:
  worth: 2
  sheet:
    abilities:
      - <<: &disrupt
          damage: 0
          defense: intellect
          against: machine
          effects:
            - stunned
            - {curse: disrupted, hinders: {all tasks: 1}, movement: half}
            - {from_level: 5, curse: weakened by disruption, extra_damage: -4}
        cost: 5
        eased: 1
      - {<<: *disrupt, name: Severe Machine Disruption (from afar), cost: 8, effort: 1, range: very long}
  unmodelled: [a machine's wounds are lessened only from level 5 and then with no least, reaching it by a network]
Shapechanger Healing:
  worth: 3
  improves:
    - ability: Animal Shape
      where: {buff: in animal shape}
      add:
        then: {against: [not unhurt, not mended by a change], mend: major, buff: mended by a change, injury: true}
Shield Against Evil:
  worth: 2
  sheet:
    abilities:
      - cost: 1
        range: immediate
        effects: {buff: warded from evil, eases: {defense: 1}, counts: {against: [undead, demon]},
                  immune: [influence, frightened, controlled]}
Shield Master:
  worth: 2
  shield_wounds: {moderate: 1}
Shot Collision:
  # The shot settles the attack, so the defense that follows can only succeed or only fail.
  worth: 2
  if:
    - carries: ranged weapon
      then:
        sheet:
          triggers:
            - when: is attacked
              only: projectile
              while: armed
              optional: true
              once_a_round: true
              cost: 4
              stat: speed
              effects:
                task: {stat: speed, difficulty: their level, skill: ranged attacks}
                buff: shot down in flight
                eases: {dodge: 10}
                until: attacked
                otherwise: {buff: caught aiming, hinders: {defense: 10}, until: attacked}
  unmodelled: [the missile's shattering, training with one kind of weapon does not ease the shot]
Shrink:
  worth: 4
  sheet:
    abilities:
      - cost: 1
        stat: might
        timing: first
        cost_rises: 1
        while: not shrunk
        effects: {buff: shrunk, pools: {speed: 7}, edge: {speed: 2}, eases: {dodge: 2, stealth: 2}, movement: immediate}
      - {name: regain full size, free: true, while: shrunk, effects: {remove: shrunk}}
Shroud of Flame:
  worth: 4
  weapons: [{name: burning touch, weight: light, type: fire, held: false, is: unarmed, while: shrouded}]
  sheet:
    triggers:
      - {when: fight starts, cost: 1, effects: {buff: shrouded, lessens: 1, only: fire}}
      - {name: burning shroud, when: is attacked, only: melee, while: shrouded, effects: {damage: 2, type: fire}}
Shrug Off Evil:
  worth: 2
  sheet:
    immune: [influence, frightened, controlled]
    triggers: [{when: would be wounded, against: [undead, demon], optional: true, uses: 1, per: day, effects: cancel}]
Skill Exemplar:
  # Effort on the least roll is never better than Effort on the task.
  worth: 1
  options: [initiative, healing, escaping, stealth]
  sheet: {rerolls: [{tasks: $choice, becomes: {1: 15, 3: 18}, trained: true}]}
Sleeker Beast Form:
  worth: 4
  improves: [{ability: Beast Form, where: {buff: in beast form}, add: {edge: {might: 1, speed: 1}, pools: {speed: 2}}}]
Sleuthing:
Slip Into Shadow-v1:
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
            targets: {1: 1, 3: 3}
            then: {task: {stat: speed, skill: stealth, difficulty: their level}, curse: eluded, rounds: 1}
          - &rest {to: foes, range: very long, against: [watching, not its eluded], then: {to: self, remove: hidden}}
      - {<<: *slip, name: Slip Into Shadow (from more), cost: $effort*2+1, effort: $effort,
         effects: [*hide, {<<: *elude, targets: {1: $effort+1, 3: $effort+3}}, *rest]}
Slip Into Shadow-v2:
  like: Slip Into Shadow-v1
Slippery Customer:
  worth: 2
  sheet:
    conditions:
      - {buff: at home in the dark, grants: dark sight, eases: {stealth: 1}, asset: true, counts: {while: in gloom}}
Smooth Operator:
Snap Shot:
  worth: 5
  moves: [{with: gun, also: second shot, separate: true}, {with: gun, name: second shot, hindered: 2}]
  unmodelled: [another ability on either shot]
Sneak Attack:
  worth: 4
  moves:
    - <<: &sneak {with: light weapon, every: true, cost: 1, stat: speed, extra_damage: 5}
      against: [surprised, dazed, distracted, stunned, paralyzed, asleep]
    - {<<: *sneak, name: Aided Sneak Attack, while: given an opening}
  sheet:
    conditions: [{buff: looking for an opening}]
    triggers:
      - when: fight starts
        effects:
          to: allies
          range: very long
          against: not itself
          buff: in league with a sneak
          triggers:
            - {name: make an opening, when: helps, against: looking for an opening,
               effects: {buff: given an opening, rounds: 1, until: attacks}}
Snipe:
  # It aims at the strongest foe in sight.
  worth: 3
  sheet:
    abilities:
      - cost: 2
        stat: speed
        timing: first
        target: self
        effects:
          - {to: foes, range: very long, against: seen, targets: 1, pick: strongest, curse: aimed at,
             rounds: 2}
          - {buff: sniping, eases: {attacks: 1}, extra_damage: 5, counts: {against: its aimed at},
             rounds: 2, until: attacks}
Sniper:
  # Twice long range falls short of the next band.
  worth: 1
  bonuses: [{to: short-range gun, extra_range: 1}]
  if:
    - carries: gun
      then:
        sheet: {conditions: [{buff: marksman, extra_damage: 1, only: weapon, counts: {against: not within long range}}]}
Soft Whisper:
Soothe the Savage:
  worth: 2
  sheet:
    abilities:
      - cost: 2
        damage: 0
        range: short
        defense: intellect
        against: [beast and watching, animal and watching, not machine, not demon, not deafened]
        effects: [{condition: stunned, rounds: fight, until: attacked}, {curse: soothed, until: attacked}]
Soul Interrogation:
  worth: 3
  sheet:
    abilities:
      - cost: 5
        damage: 0
        defense: intellect
        range: long
        against: not its open book
        effects:
          - {curse: open book}
          - {to: self, buff: reading its foe, eases: {all tasks: 1}, counts: {against: its open book}}
Speaker for the Dead:
Special Shot:
  worth: 3
  moves:
    - {with: gun, extra_damage: -1, against: armed, effects: disarmed}
    - {with: gun, name: Special Shot (limb), extra_damage: -1, against: not lamed,
       effects: {curse: lamed, movement: immediate, injury: true}}
    - {with: gun, name: Special Shot (strap), extra_damage: -1, against: [armored and speaking, not stripped of armor],
       effects: {curse: stripped of armor, bars: worn armor}}
Speed for Mind:
  worth: 3
  sheet: {conditions: [{buff: quick in mind and body, pays_with: {speed: [intellect], intellect: [speed]}}]}
Speed Surge:
  worth: 3
  sheet: {abilities: [{free: true, uses: 1, per: day, effects: {heal: 1d6+6, pool: speed}}]}
Speedy Threat:
  # It can step about its foe whenever its action allows a move beforehand.
  worth: 4
  sheet:
    conditions:
      - {buff: whirling, eases: {melee attacks: 1}, asset: true,
         counts: {while: [not held, not acting first, not acting last]}}
Spellbreaker:
  worth: 2
  sheet:
    abilities:
      - {cost: 4, damage: 0, automatic: true,
         effects: &break {to: target, task: {stat: intellect, difficulty: its level}, dispel: magic, at_most: 1}}
      - {name: Spellbreaker (on an ally), cost: 4, range: immediate, effects: *break}
      - {name: Spellbreaker (at once), cost: 7, effort: 1, free: true, damage: 0, automatic: true, effects: *break}
      - {name: Spellbreaker (at once on an ally), cost: 7, effort: 1, free: true, range: immediate, effects: *break}
      # No foe is met again, so what is shut down for the fight is as good as ruined.
      - {name: Spellbreaker (a cypher), cost: 4, damage: 0, against: carrying cyphers, effects: {ruin: cypher}}
      - {name: Spellbreaker (a device), cost: 4, damage: 0, effects: {ruin: artifact}}
    triggers:
      - {name: Spellbreaker (in defense), when: would be hit, only: magic, optional: true, cost: 7,
         effects: {task: {stat: intellect, difficulty: their level}, cancel: true}}
Spin Attack:
  worth: 4
  moves:
    - {with: [weapon, unarmed], every: true, cost: 5, stat: speed, timing: usual, targets: 5}
    - {with: any, name: Spin Attack (more foes), cost: $effort*2+6, effort: $effort, stat: speed, timing: usual,
       targets: $effort+5}
  unmodelled: [Effort on the blows after the first]
Spin Identity:
Split Skull:
  worth: 3
  if:
    - carries: axes melee
      then:
        moves:
          - {<<: &swing {with: axes melee, cost: 1, stat: might, timing: usual, intrusion_range: 3}, extra_damage: 2}
          - {<<: *swing, name: Split Skull (head), extra_damage: -1,
             effects: {curse: concussed, hinders: {all tasks: 1}, escape_takes_action: true}}
Spray:
  worth: 2
  assets: {Spray: 1}
  moves: [{with: [rapid, light thrown], cost: 2, stat: speed, timing: usual, extra_damage: -1}]
Spreading Fire:
  worth: 3
  sheet:
    triggers:
      - {when: fells, only: fire, once_a_round: true, optional: true, cost: 2,
         effects: {buff: spreading fire, extra_attack: true, counts: {only: fire, against: within short range}}}
Spring Away:
  worth: 2
  sheet:
    triggers:
      - {when: is missed, only: against speed, once_a_round: true, optional: true, cost: 5, stat: speed,
         effects: {to: self, move: away from foes}}
Sprint and Grab:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, stat: speed, only_stat: true, damage: 0, charge: true, power: false, against: not big, effects: held}
Steady Hand:
  worth: 1
  sheet:
    abilities:
      - {cost: 1, free: true, uses: 1, per: rest,
         effects: {buff: steady-handed, eases: {escaping: 1, running: 1, smashing: 1}, until: used}}
Still As a Statue:
  worth: 0
  sheet:
    abilities:
      - cost: 5
        stat: might
        target: self
        effects:
          - {condition: asleep, rounds: fight, until: never, lessens: 2}
          - {buff: a statue, lasts_while: asleep}
          # An ally shakes it awake with the action of helping it.
          - to: allies
            range: very long
            against: not itself
            buff: trusted by a statue
            triggers:
              - {name: shake awake, when: helps, against: a statue, cost: 2, stat: might, optional: true,
                 effects: {to: target, remove: [asleep, a statue]}}
  unmodelled: [the wounds that a whole day of it mends]
Stimulate:
  worth: 2
  sheet:
    abilities:
      - cost: 6
        range: immediate
        against: [speaking, not itself, not deafened]
        # A defense roll is not its action, but an escape is.
        effects:
          - {buff: stimulated, eases: {attacks: 2}, asset: true, until: acts}
          - {buff: much stimulated, eases: {all tasks: 3, escaping: 3}, hinders: {defense: 3, attacks: 2}, until: acts}
Stone Bash:
  worth: 3
  sheet: {conditions: [{buff: heavy-fisted, extra_damage: 2, only: unarmed, counts: {while: acting last}}]}
Stone Body:
  worth: 5
  wounds: {minor: 2}
  skills: {dodge: inability}
  bonuses: [{to: unarmed, extra_damage: 2}]
  sheet: {immune: [suffocating], conditions: [{buff: made of stone, eases: {block: 1}}]}
Stoneknowing:
Strategize:
Stretchy:
  worth: 3
  wounds: {moderate: 1}
  weapons: [{name: stretched fist, weight: light, kind: crushing, range: long, held: false, is: unarmed}]
  sheet:
    abilities:
      - name: enveloping limbs
        damage: 0
        stat: might
        or_stat: speed
        range: long
        eased: 1
        power: false
        effects: {condition: held, hinders: {attacks: 1}, counts: {only: physical}}
      - {name: squeezing limbs, damage: 4, stat: might, range: long, automatic: true, power: false,
         against: in its grip}
      - {name: Stretchy (slipping free), while: held, effects: {remove: held}}
Stronger Together:
  worth: 4
  improves:
    - ability: Beast Companion
      in: followers
      add:
        triggers:
          - name: Stronger Together
            when: fight starts
            effects:
              - {<<: &together {extra_damage: 2, eases: {defense: 1}, asset: true},
                 to: master, buff: side by side, counts: {while: near and by its follower}}
              - {buff: by its master, eases: {defense: 1}, asset: true, counts: {while: by its master}}
  if:
    - has: Soothe the Savage
      then:
        sheet:
          conditions: [{<<: *together, buff: beside a beast, counts: {while: [by its soothed, not by its follower]}}]
Structural Brace:
  unmodelled: [""]
Stunning Attack:
  worth: 4
  moves: [{with: unarmed, every: true, hindered: 1, effects: stunned}]
Subsonic Rumble:
  worth: 1
  sheet:
    abilities:
      - cost: 5
        effects:
          - buff: rumbling
            triggers:
              - name: rumble
                when: turn starts
                effects: &unsettle {to: foes, range: short, against: living, curse: unsettled, hinders: {defense: 2},
                                    counts: {only: [fear, charm]}, lasts_while: within short range}
          - *unsettle
Successive Attack:
  worth: 4
  sheet:
    triggers:
      - {when: fells, cost: 2, stat: speed, or_stat: might, once_a_round: true,
         effects: {buff: pressing on, extra_attack: true}}
Summon Giant Spider:
  worth: 3
  sheet:
    abilities:
      - cost: 7
        effort: 1
        effects:
          summon:
            name: Summoned spider
            level: 3
            health: 12
            levels: {speed defense: 4}
            temperament: beast
            nature: animal
            attacks: [{name: fangs, kind: stabbing, effects: {name: venom, damage: 1, type: speed, tags: poison}}]
  unmodelled: [calling it without the Effort that makes it obey]
Super Combatant:
  worth: 5
  options: any attack method
  skills: {$choice: trained}
  may_reach: {specialized: 2, expert: 6}
Superhero Versatility:
  worth: 4
  points: 12
Superheroics:
  worth: 5
  options: stat
  extra_effort: $rank
  recovery: $rank
  sheet:
    abilities:
      - name: push past the limit
        free: true
        target: self
        effects: [{to: self, damage: moderate wound}, {buff: past the limit, eases: {$choice tasks: 2}, until: used}]
  unmodelled: [its further Effort and recovery serve every pool, the levels bought with a wound only ease a roll]
Superior Healer:
  worth: 3
  improves:
    - ability: Font of Healing
      where: {buff: at the font}
      add:
        triggers:
          - &deep
            name: drink deep for major wounds
            when: turn starts
            while: [2 major wounds, not healed at the font]
            optional: true
            cost: 7
            effects:
              - {to: self, mend: major, count: 2}
              - &healed {to: self, buff: healed at the font, injury: true, then: stunned}
          - {<<: *deep, name: drink deep for moderate wounds, while: [2 moderate wounds, not healed at the font],
             cost: 4, effects: [{to: self, mend: moderate, count: 2}, *healed]}
          - {<<: *deep, name: drink deep for minor wounds, while: [3 minor wounds, not healed at the font],
             cost: 4, effects: [{to: self, mend: minor, count: 4}, *healed]}
    - ability: Font of Recovery
      where: {buff: by the font}
      add:
        triggers:
          - <<: &draught {when: turn starts, while: not restored at the font, optional: true, cost: 3}
            name: drink deep for Might
            effects:
              - {heal: 2d6, pool: might}
              - &restored {to: self, buff: restored at the font, injury: true, then: stunned}
          - {<<: *draught, name: drink deep for Speed, effects: [{heal: 2d6, pool: speed}, *restored]}
    - {ability: Resuscitate, where: {mend: minor}, set: {count: 6}}
    - {ability: Resuscitate, where: {mend: moderate}, set: {count: 2}}
    - {ability: Resuscitate, where: {mend: major}, set: {count: 2}}
    - {ability: Resuscitate, where: {buff: racing the clock}, set: {rounds: fight}}
    - {ability: Healing Shield, where: {buff: bolstered}, add: {eases: {block: 1}}}
  if:
    - has: Healing Shield
      then:
        sheet:
          abilities:
            - {name: Healing Shield (for two blocks), free: true, uses: 1, per: rest, shares: healing shield,
               range: short, against: [not itself, not npc],
               effects: {<<: &once {buff: bolstered, eases: {block: 1}, asset: true, until: used}, afterwards: *once}}
  unmodelled: [raising someone who died before this fight]
Supernatural Leap:
Supreme Retribution:
  worth: 4
  sheet:
    attacks:
      - {cost: 8, stat: intellect, damage: 4, miss_damage: 1, type: fire, tags: holy, range: long, area: true,
         friendly_fire: true, afterwards: {damage: 3, type: fire, tags: holy}}
  unmodelled: [the further 3 points meet the foe's Armor apart]
Surging Hand:
  worth: 3
  sheet: {attacks: [{cost: 2, stat: speed, damage: 4, range: short}]}
Survivor:
  # The rally itself still takes an action.
  worth: 3
  sheet: {abilities: [{uses: 1, per: rest, effects: {mend: moderate}}]}
Swing Through:
  worth: 3
  moves:
    - {<<: &swing {with: swords, cost: 1, stat: speed, timing: usual, intrusion_range: 3}, extra_damage: 2}
    - {<<: *swing, name: Swing Through (shove),
       effects: [knock back, &placed {buff: well placed, eases: {attacks: 1}, rounds: 2, until: used}]}
    - {<<: *swing, name: Swing Through (step), effects: [{to: self, move: to cover, distance: immediate}, *placed]}
