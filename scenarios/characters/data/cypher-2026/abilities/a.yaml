A Bit of Magic: {worth: 4, casts: {1: {low: 3, medium: 5}, 6: {low: 3, medium: 5, advanced: 7}}}
A Smile and a Word:
Acrobatic Attack:
  worth: 3
  sheet:
    abilities:
      - {cost: 1, stat: speed, free: true, while: not encumbered,
         effects: {buff: tumbling, bonus_effort: {attacks: 1}, grants: deft, until: acts}}
Action Processor:
  # The cost is its own and that of Data Processor.
  worth: 3
  options: reach
  sheet:
    abilities:
      - name: Action Processor (weapon)
        cost: 5
        effects:
          - &forget {remove: processing}
          - {buff: processing, eases: {$choice attacks: 1}, training: true, counts: {only: [weapon, unarmed]}}
      - name: Action Processor (dodging)
        cost: 5
        effects: [*forget, {buff: processing, eases: {dodge: 1}, training: true}]
      - name: Action Processor (blocking)
        cost: 5
        effects: [*forget, {buff: processing, eases: {block: 1}, training: true}]
      - name: Action Processor (enduring)
        cost: 5
        effects: [*forget, {buff: processing, eases: {might defense: 1}, training: true}]
  unmodelled: [it covers all melee or all ranged weapons as chosen beforehand, Effort to hold several skills at once]
Adhesive Mobility: {unmodelled: [""]}
Advanced Command:
  # An order to turn on an ally is hindered, and one to stand still is not.
  worth: 3
  sheet:
    abilities:
      - &order {cost: 4, damage: 0, range: short, defense: intellect, hindered: 1, against: [speaking, not deafened],
         effects: &obey {condition: controlled, rounds: 1}}
      - {<<: *order, name: Advanced Command (halt), hindered: 0, effects: stunned}
      - {<<: *order, name: Advanced Command (kept up), cost: 7, effort: 1,
         effects: &kept [*obey, {curse: under orders, rounds: 2}]}
      - {<<: *order, name: Advanced Command (next order), cost: 0, against: its under orders, effects: *kept}
Advantage to Disadvantage:
  worth: 2
  moves: [{with: melee, cost: 3, stat: speed, hindered: 1, timing: first, against: armed, effects: disarmed}]
Again and Again: {worth: 5, sheet: {abilities: [{cost: 6, stat: speed, free: true, effects: extra action}]}}
Agile Wit:
  worth: 3
  bonuses: [{to: [melee weapon, unarmed], or_stat: intellect}]
  sheet: {conditions: [{buff: quick-witted, pays_with: {speed: [intellect], intellect: [speed]}}]}
Alleviate Malady:
  worth: 1
  sheet:
    abilities:
      - cost: 3
        range: immediate
        effects: {task: {stat: intellect, difficulty: its level}, dispel: [poison, disease], at_most: 1}
Alley Rat:
  worth: 1
  sheet:
    abilities:
      - cost: 6
        while: in a city
        effects:
          to: foes
          range: very long
          targets: 1
          pick: strongest
          then: {to: self, task: {stat: intellect, difficulty: their level}, move: away from foes, teleport: true}
  unmodelled: [the way always leads away from foes and is as hard to find as the strongest foe's level]
Always Mighty: {worth: 1, repeats: 3, sheet: {triggers: [{when: rests, effects: {heal: 1, pool: might}}]}}
Always Speedy: {worth: 1, repeats: 3, sheet: {triggers: [{when: rests, effects: {heal: 1, pool: speed}}]}}
Always Tinkering: {worth: 3, makes: {1: [low], 3: [low, medium], 6: [low, medium, advanced]}}
Always Witty: {worth: 1, repeats: 3, sheet: {triggers: [{when: rests, effects: {heal: 1, pool: intellect}}]}}
Amazing Invulnerability:
  worth: 2
  options: [fire, cold, electricity, energy, psychic, radiation, sonic, acid, necrotic, light, magic]
  sheet: {conditions: [{buff: proof against $choice, lessens: 3, only: $choice}]}
Amazing Strength:
  worth: 1
  sheet:
    conditions:
      - buff: amazingly strong
        bonus_effort: {might tasks: 1}
        counts: {tasks: [escaping, smashing, carrying, climbing, jumping, swimming]}
Amazing Tools: {worth: 3, casts: {low: 2}}
Analytic Processor:
Anecdote:
Animal Scrying:
Animal Senses and Sensibilities: {worth: 2, sheet: {conditions: [{buff: keen-eared, grants: alert}]}}
Animal Shape:
  # What flies is small.
  worth: 3
  weapons:
    - {name: tooth and claw, weight: medium, held: false, while: [in animal shape, not on the wing],
       is: unarmed natural}
    - {name: beak and talon, weight: light, held: false, while: on the wing, is: unarmed natural}
  sheet:
    abilities:
      - cost: 3
        while: not in animal shape
        effects: [{buff: in animal shape, grants: aquatic, bars: [weapons, artifacts], until: rests}]
      - name: Animal Shape (winged)
        cost: 3
        while: not in animal shape
        effects:
          - {buff: in animal shape, bars: [weapons, artifacts], until: rests}
          - {buff: on the wing, movement: long, lasts_while: in animal shape}
          - {condition: flying, lasts_while: in animal shape}
      - {name: Animal Shape (change back), while: in animal shape, effects: {remove: [in animal shape, on the wing]}}
  unmodelled: [animals' gifts other than flying and swimming, the loss of speech and of manifest cyphers]
Apportation:
  worth: 1
  weapons: [{name: fetched sword, weight: medium, kind: slashing, while: sword fetched}]
  sheet:
    abilities:
      - {cost: 4, effects: {buff: sword fetched, remove: disarmed, injury: true}}
  unmodelled: [fetching anything but a sword]
Arc Spray:
  worth: 3
  moves:
    - {with: rapid, cost: 3, stat: speed, targets: 3, together: true, hindered: 1, shared_effort: true,
       area_effort: true, timing: usual}
Arcane Flight:
  worth: 3
  sheet:
    abilities:
      - {cost: 3, while: not flying, effects: &fly {condition: flying}}
      - name: Arcane Flight (with others)
        cost: $effort*2+4
        effort: $effort
        effects:
          - *fly
          - {to: allies, targets: $effort, against: [not itself, not big], condition: flying, lasts_while: seen}
Arcane Teleportation:
  # Until tier 5, a long distance takes a level of Effort.
  worth: 2
  sheet:
    abilities:
      - {cost: 4, effects: &in {move: toward foes, teleport: true, leap: true}}
      - {name: Arcane Teleportation (away), cost: 4, effects: &out {move: away from foes, teleport: true, leap: true}}
      - &far
        name: Arcane Teleportation (far)
        cost: {1: 7, 5: 5, 6: 6}
        effort: {1: 1, 5: 0}
        effects: {<<: *in, distance: &longest {1: long, 6: very long}}
      - {<<: *far, name: Arcane Teleportation (far away), effects: {<<: *out, distance: *longest}}
      - name: Arcane Teleportation (out of sight)
        cost: {1: 7, 5: 8, 6: 9}
        effort: 1
        effects: {move: away from foes, teleport: true, distance: &usual {1: short, 5: long, 6: very long}}
      - name: Arcane Teleportation (with others)
        cost: {1: $effort*2+5, 5: $effort*2+6, 6: $effort*2+7}
        effort: $effort
        effects:
          - {<<: *out, distance: *usual, to: allies, against: [not itself, not big],
             targets: {1: $effort, 5: $effort*2, 6: $effort*3}}
          - {<<: *out, distance: *usual}
Armored Beast: {worth: 3, improves: [{ability: Beast Companion, in: followers, add: {armor: 2}}]}
Armored Body:
  worth: 5
  wounds: {moderate: 1, major: 1}
  sheet: {conditions: [{buff: hard-bodied, ignores: minor}]}
Armoring Debris: {worth: 2, sheet: {abilities: [{cost: 5, effects: {buff: ringed with debris, eases: {block: 1}}}]}}
Assassin Strike:
  worth: 2
  sheet:
    abilities:
      - {cost: 5, stat: speed, free: true,
         effects: {buff: poised to kill, extra_damage: 6, counts: {against: surprised}, until: used, rounds: 1}}
Astonishing Teleport:
  worth: 3
  sheet:
    abilities:
      - {name: Astonishing Teleport (first), free: true, while: acting first,
         effects: {move: toward foes, distance: immediate, teleport: true}}
      - {name: Astonishing Teleport (far), timing: last, effects: {move: toward foes, distance: long, teleport: true}}
      - {name: Astonishing Teleport (far away), timing: last,
         effects: {move: away from foes, distance: long, teleport: true}}
    triggers:
      - &after {when: turn ends, while: not acting last, optional: true, once_a_round: true, shares: teleporting,
         effects: {to: self, move: toward foes, teleport: true}}
      - {<<: *after, name: Astonishing Teleport (away), effects: {to: self, move: away from foes, teleport: true}}
Attack Flourish:
  worth: 3
  sheet:
    triggers:
      - &flourish
        when: hits
        once_a_round: true
        shares: flourishes
        effects:
          {to: allies, range: short, targets: 1, pick: strongest, against: [watching, not itself], buff: impressed,
           eases: {all tasks: 1}, asset: true, until: used, rounds: 2}
      - {<<: *flourish, name: Attack Flourish (miss), when: misses}
Attention to Detail:
  # All tasks, less attacks and defenses.
  worth: 1
  sheet:
    conditions:
      - {buff: painstaking, eases: {all tasks: 1}, hinders: {attacks: 1, defense: 1}, asset: true,
         counts: {while: acting last}}
Attenuate Threat:
  # The move shows an agent what waiting is worth.
  worth: 5
  sheet:
    triggers:
      - &braced
        name: Attenuate Threat (hit)
        when: hits
        while: acting last
        once_a_round: true
        shares: bracing
        effects: &brace {buff: braced for a blow, ignores: [minor, moderate, major], until: used, rounds: 1}
      - {<<: *braced, name: Attenuate Threat (miss), when: misses}
  moves: [{with: main, timing: last, effects: *brace}]
Audacious Blast:
  worth: 4
  moves:
    - {with: ranged weapon, cost: 1, stat: speed, timing: usual, intrusion_range: 3, extra_damage: 2}
    - {with: ranged weapon, name: Audacious Blast (disarm), cost: 1, stat: speed, extra_damage: -1, against: armed,
       timing: usual, intrusion_range: 3, effects: disarmed}
Automaton Armor Upgrade:
  # It adds nothing to armor that is worn already.
  worth: 1
  requires: [Automaton Assistant]
  if_unarmored:
    sheet:
      abilities:
        - cost: 3
          free: true
          range: immediate
          while: not suited up
          against: its follower and automaton
          effects:
            - {to: self, buff: suited up, armor: 1, hinders: {dodge: 1}}
            - {buff: worn as a suit, away: true, rides: true, rounds: 600}
Automaton Assistant:
  worth: 4
  sheet: {followers: [{name: Automaton, level: $growth+2, nature: machine, conditions: [{buff: automaton}]}]}
Automaton Cypher Upgrade:
  worth: 2
  extra_cyphers: 1
  sheet: {triggers: [{when: fight starts, cost: 3, uses: 1, per: day, effects: {buff: cypher stowed, injury: true}}]}
Automaton Evolution:
  worth: 3
  repeats: true
  improves: [{ability: Automaton Assistant, in: followers, add: {level: 1}}]
Automaton Fleet:
  worth: 5
  sheet:
    followers: [{name: Fleet automaton, count: 4, level: $growth+2, nature: machine, conditions: [{buff: automaton}]}]
Automaton Flight Upgrade:
  worth: 2
  improves:
    - ability: Automaton Assistant
      in: followers
      set: {flying: true, movement: long}
      add:
        abilities:
          - name: lifting harness
            range: immediate
            target: ally
            against: [its master, not carried]
            effects:
              - {buff: carried, rides: true, movement: immediate}
              - {condition: flying, lasts_while: carried}
              - {to: self, buff: laden, movement: immediate}
Automaton Force Field Upgrade:
  worth: 5
  improves:
    - ability: Automaton Assistant
      in: followers
      add:
        triggers:
          - &field
            name: force field
            when: fight starts
            effects: {to: allies, against: not in the force field, buff: in the force field, lessens: 1,
                      lasts_while: near}
          - {<<: *field, name: force field (kept up), when: turn ends}
Automaton Heavy Armor Upgrade:
  # It makes up the difference between heavy armor and what is worn already.
  worth: 2
  requires: [Automaton Assistant]
  sheet:
    abilities:
      - cost: 6
        free: true
        range: immediate
        while: not suited up
        against: its follower and automaton
        effects:
          - {to: self, buff: suited up, armor: 3, hinders: {dodge: 3}}
          - {buff: worn as a suit, away: true, rides: true, rounds: 600}
  if:
    - wears: light
      then:
        improves: [{ability: Automaton Heavy Armor Upgrade, where: {armor: 3}, set: {armor: 2, hinders: {dodge: 2}}}]
    - wears: medium
      then:
        improves: [{ability: Automaton Heavy Armor Upgrade, where: {armor: 3}, set: {armor: 1, hinders: {dodge: 1}}}]
    - {wears: heavy, then: {improves: [{ability: Automaton Heavy Armor Upgrade, drop: true}]}}
Automaton Turret Upgrade:
  worth: 3
  improves:
    - ability: Automaton Assistant
      in: followers
      add:
        attacks:
          - {name: slam, while: not a turret}
          - {name: turret, damage: 7, type: energy, range: very long, hindered: 1, timing: last,
             while: [a turret, not manned]}
        abilities:
          - {name: become a turret, while: not a turret, effects: {buff: a turret, movement: none}}
          - {name: stop being a turret, while: a turret, effects: {remove: a turret}}
          - name: hand over the turret
            free: true
            range: immediate
            target: ally
            while: a turret
            against: its master
            effects: [{buff: at the turret, rounds: 1, lasts_while: near}, {to: self, buff: manned, rounds: 1}]
  if:
    - has: Automaton Assistant
      then:
        weapons:
          - {name: mounted turret, weight: heavy, damage: 7, type: energy, range: very long, eased: 1, held: false,
             while: at the turret}
  unmodelled: [only the automaton and its master fire the turret]
Awareness:
Awesome Force Field:
  worth: 4
  sheet:
    abilities:
      - while: [not in a force field, not field shattered]
        effects: &field {buff: in a force field, blocks_with: intellect, eases: {block: 1}}
      - &wall {name: Awesome Force Field (wall), cost: 3, effort: 1, damage: 0, range: short, automatic: true,
         effects: &force {zone: wall of force 1, level: 6, blocks: [movement, attacks]}}
      - {<<: *wall, name: Awesome Force Field (wall 2), cost: 5, effort: 2, while: wall of force 1,
         effects: {<<: *force, zone: wall of force 2}}
      - {<<: *wall, name: Awesome Force Field (wall 3), cost: 7, effort: 3, while: wall of force 2,
         effects: {<<: *force, zone: wall of force 3}}
      - {<<: *wall, name: Awesome Force Field (wall 4), cost: 9, effort: 4, while: wall of force 3,
         effects: {<<: *force, zone: wall of force 4}}
      - {<<: *wall, name: Awesome Force Field (wall 5), cost: 11, effort: 5, while: wall of force 4,
         effects: {<<: *force, zone: wall of force 5}}
      - {<<: *wall, name: Awesome Force Field (wall 6), cost: 13, effort: 6, while: wall of force 5,
         effects: {<<: *force, zone: wall of force 6}}
    triggers:
      - name: force field shatters
        when: would be wounded
        blocked: true
        while: in a force field
        cost: 5
        optional: true
        effects: [cancel, {to: self, remove: in a force field, buff: field shattered, rounds: 1, afterwards: *field}]
Axe Hook:
  worth: 3
  moves:
    - {with: melee axes, cost: 1, stat: might, timing: usual, extra_damage: -1, effects: dazed}
    - {with: melee axes, name: Axe Hook (disarm), cost: 1, stat: might, timing: usual, extra_damage: -2,
       against: armed, effects: disarmed}
