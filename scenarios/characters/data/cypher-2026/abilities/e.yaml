Earthshake-v1:
  worth: 4
  sheet:
    attacks:
      - {name: Earthshake, cost: 7, stat: might, or_stat: intellect, power: true, damage: 6, miss_damage: 3,
         range: very long, area: short, friendly_fire: true, catches_user: true, against: not flying, wrecks: 2}
Earthshake-v2:
  # One who is in cover stands by something that can fall.
  worth: 5
  sheet:
    attacks:
      - {name: Earthshake, cost: 8, stat: intellect, or_stat: might, damage: 7, automatic: true, timing: last,
         range: very long, area: short, friendly_fire: true, catches_user: true, against: not flying, wrecks: 2}
    conditions: [{buff: a bringer of ruin, extra_damage: 6, counts: {tasks: earthshake, against: in cover}}]
Easing the Pain:
  worth: 1
  recovery: 1
  sheet:
    auras:
      - to: allies
        effects:
          {against: [not itself, not npc, not comforted], buff: comforted, recovery: 1, lasts_while: near, injury: true}
Efficient Builder:
Electric Armor:
  worth: 4
  weapons:
    - {name: electric touch, weight: light, type: electricity, held: false, while: electrified, is: unarmed}
  sheet:
    triggers:
      - when: fight starts
        cost: 3
        effects:
          buff: electrified
          ignores: [minor, moderate]
          only: electricity
          triggers: [{name: armor shock, when: is attacked, only: melee, effects: {damage: 3, type: electricity}}]
Electric Flight:
  worth: 4
  requires: [Electric Armor]
  improves:
    - ability: Electric Armor
      where: {buff: electrified}
      add: {then: [{condition: flying, movement: long, lasts_while: electrified}]}
  sheet:
    abilities:
      - &carry
        name: Electric Flight (carry)
        free: true
        range: immediate
        while: [electrified, not laden]
        against: [not itself, not big]
        effects:
          - &carried {buff: carried, rides: true, movement: long}
          - &aloft {condition: flying, lasts_while: carried}
          - &laden {to: self, buff: laden}
      - <<: *carry
        name: Electric Flight (carry and cover)
        cost: 3
        effort: 1
        effects:
          - *carried
          - *aloft
          - *laden
          - buff: sheathed in lightning
            ignores: [minor, moderate]
            only: electricity
            lasts_while: carried
            triggers: [{name: sheath shock, when: is attacked, only: melee, effects: {damage: 3, type: electricity}}]
Electromagnetic Eyes:
  worth: 1
  sheet: {abilities: [{cost: 2, effects: {buff: sensing fields, grants: true sight, within: long}}]}
Electromagnetically Charge:
  worth: 3
  sheet: {abilities: [{cost: 1, cost_rises: 1, timing: last, effects: {soothe: major}}]}
Elemental Protection:
  worth: 2
  options: [fire, cold, electricity, acid, necrotic, sonic, radiation, energy]
  sheet:
    abilities:
      - {cost: 4, effects: &ward {to: allies, buff: warded from $choice, lessens: 1, only: $choice}}
      - {name: Elemental Protection (two steps), cost: 7, effort: 1, effects: {<<: *ward, lessens: 2}}
      - {name: Elemental Protection (three steps), cost: 9, effort: 2, effects: {<<: *ward, lessens: 3}}
  unmodelled: [naming the element anew at each use]
Embedded Drone:
  worth: 5
  sheet:
    abilities:
      - cost: 3
        uses: 1
        while: not without a drone
        effects:
          - summon:
              name: Drone
              level: 4
              nature: machine
              flying: true
              attacks: [{name: built-in pistol, damage: 4, range: long, power: false}]
              conditions: [{buff: a drone}]
              triggers: [{name: wreck, when: falls, effects: {to: master, buff: without a drone, injury: true}}]
          - {to: followers, against: a drone, extra_action: true}
Empathic Sense:
Enchant Object:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, range: immediate, against: armed,
         effects: {buff: weapon enchanted, eases: {attacks: 1}, asset: true, counts: {only: weapon}, until: used}}
Endurance: {worth: 2, sheet: {conditions: [{buff: tireless, grants: enduring}]}}
Energize Object:
  worth: 2
  sheet: {abilities: [{cost: 3, while: armed, effects: {buff: weapon energized, extra_damage: 1, only: weapon}}]}
Enhance Strength:
  # To smash an object is to attack it, so that is no such task.
  worth: 1
  sheet:
    abilities:
      - {cost: 3, effects: {buff: strengthened, rerolls: [&least {tasks: [escaping, smashing, carrying], becomes: 9}]}}
      - {name: Enhance Strength (12), cost: 6, effort: 1,
         effects: {buff: much strengthened, rerolls: [{<<: *least, becomes: 12}]}}
      - {name: Enhance Strength (18), cost: 10, effort: 3,
         effects: {buff: greatly strengthened, rerolls: [{<<: *least, becomes: 18}]}}
Enhanced Animal Shape:
  worth: 5
  improves:
    - ability: Animal Shape
      where: {buff: in animal shape}
      add:
        pools: {might: 3, speed: 2}
        then: [{buff: tough-skinned, ignores: minor, only: physical, lasts_while: in animal shape}]
Enhanced Beast Form:
  worth: 5
  improves:
    - ability: Beast Form
      where: {buff: in beast form}
      add:
        pools: {might: 3, speed: 2}
        then: [{buff: tough-skinned, ignores: minor, only: physical, lasts_while: in beast form}]
Enhanced Energy:
  worth: 2
  sheet:
    triggers:
      - when: fells
        uses: 4
        per: day
        effects:
          - {while: energized thrice, heal: 1, pool: intellect}
          - {while: [energized twice, not energized thrice], heal: 2, pool: intellect, buff: energized thrice,
             injury: true}
          - {while: [energized once, not energized twice], heal: 3, pool: intellect, buff: energized twice,
             injury: true}
          - {while: not energized once, heal: 4, pool: intellect, buff: energized once, injury: true}
  unmodelled: [the only success that counts as important is felling a foe]
Enhanced Flames:
  worth: 5
  bonuses: [{to: [fire-damage power, fire-damage unarmed], extra_damage: 2}]
  improves:
    - ability: Flameblade
      where: {buff: armed with flame}
      add:
        extra_damage: 2
        # The burning touch has its 2 already.
        then: [{buff: hot enough, extra_damage: -2, counts: {tasks: burning touch}, lasts_while: armed with flame}]
Enhanced Scavenging:
Enhanced Self-Repair: {worth: 3, rally_discount: 2}
Enhanced Stat: {worth: 3, options: stat, pools: {$choice: 4}}
Enlarge:
  # Each greater size is an ability of its own that gives the same buff. The recovery that ends it also resets its cost.
  worth: 4
  weapons: [{name: giant fists, weight: light, kind: crushing, held: false, while: enlarged, is: unarmed giant}]
  sheet:
    abilities:
      - cost: 1
        stat: might
        timing: last
        while: not enlarged
        effects:
          - buff: enlarged
            edge: {might: 1}
            extra_damage: 2
            only: unarmed
            hinders: {dodge: 1}
            grants: big
            triggers:
              - {name: lasting growth, when: rests, cost: 1, stat: might, effects: {buff: kept large, rounds: 1}}
              - {name: shrinking, when: rests, while: not kept large, effects: {to: self, remove: enlarged}}
          - {buff: bulky, ignores: moderate, until: used, stacks: 3, lasts_while: enlarged}
Escape:
  # Effort that eases the roll does all that Effort on the least number would.
  worth: 1
  sheet: {rerolls: [{tasks: escaping, becomes: {1: 9, 3: 12}, cost: 2, stat: speed, while: held}]}
Escape Plan:
  worth: 1
  sheet:
    triggers:
      - when: fells
        while: [in cover, in gloom]
        effects:
          to: foes
          range: very long
          targets: 1
          pick: strongest
          then: {to: self, task: {stat: speed, skill: stealth, difficulty: their level}, condition: hidden}
Evil Eye:
  worth: 1
  sheet:
    abilities:
      - {name: Evil Eye, cost: $effort*2+2, effort: $effort, damage: $effort*2, type: intellect, defense: intellect,
         range: short, timing: last}
  unmodelled: [the misfortunes that the GM invents]
Excellent Gunner:
  worth: 5
  practiced: [gun]
  bonuses: [{to: gun, extra_damage: 1}]
  if: [{carries: gun, then: {sheet: {rerolls: [{with: gun, uses: 1, per: ten minutes' rest}]}}}]
Exceptional Follower: {worth: 4, sheet: {followers: [{name: Exceptional follower, level: $growth+3}]}}
Exorbitant Reach: {unmodelled: [""]}
Expanded Wireless:
Experienced Explorer:
  # A wound that comes from nobody, in the wilderness, comes from nature.
  worth: 2
  sheet:
    immune: [natural disease]
    conditions: [{buff: inured to poison, eases: {defense: 1}, counts: {only: poison}, lessens: 1, only: poison}]
    triggers:
      - {when: fight starts, while: in the wilderness,
         effects: {buff: at home in the wild, grants: [surefooted, weatherproof]}}
      - {name: Experienced Explorer (hazard), when: would be wounded, while: in the wilderness, against: itself,
         unless: poison, effects: {soften: 1}}
Expert Automaton:
  worth: 4
  repeats: true
  sheet: {followers: [{name: Expert automaton, level: $growth+3, nature: machine, conditions: [{buff: automaton}]}]}
Expert Combatant:
  worth: 5
  options: attack method
  skills: {$choice: trained}
  may_reach: {specialized: 2, expert: 6}
Expert Doctor: {worth: 1, skills: {healing: trained}, may_reach: {expert: 6}}
Expert Engineer:
Expert Follower: {worth: 4, repeats: true, sheet: {followers: [{name: Expert follower, level: $growth+3}]}}
Expert Handyman:
Expert Interlocuter:
Expert Sneak: {worth: 1, skills: {stealth: trained}, may_reach: {expert: 6}}
Expert Space Pilot:
Expert Tracker:
Exploding Hand:
  worth: 4
  sheet:
    attacks:
      - {cost: 5, stat: speed, power: true, damage: 4, miss_damage: 1, range: long, targets: 3, together: true,
         shared_effort: true, area_effort: true}
Exploration Survivor:
Explorer's Awareness: {worth: 2, sheet: {conditions: [{buff: vigilant, bonus_effort: {initiative: 2}}]}}
Extended Range:
  worth: 1
  repeats: true
  options:
    Psychic Burst: {bonuses: [{to: Psychic Burst, extra_range: 1}]}
    Psychic Suggestion: {bonuses: [{to: [Psychic Suggestion, Psychic Suggestion (stand idle)], extra_range: 1}]}
    Mind Control:
      bonuses: [{to: Mind Control, extra_range: 1}]
      improves: [{ability: Mind Control, set: {eased: 0}}]
      unmodelled: [a touch goes straight to short range]
Extra Padding:
  worth: 3
  sheet:
    triggers:
      - &pad {when: would be wounded, wounds: minor, cost: 1, stat: might, optional: true, uses: 1, per: day,
         shares: padding, effects: cancel}
      - {<<: *pad, name: Extra Padding (moderate), wounds: moderate, cost: 4}
      - {<<: *pad, name: Extra Padding (major), wounds: major, cost: 6}
Extraordinary Leap:
  # The third leap in a row goes a very long distance.
  worth: 2
  sheet:
    abilities:
      - effects:
          - {while: not bounding, move: toward foes, distance: long, leap: true}
          - {while: bounding, move: toward foes, distance: very long, leap: true}
          - &second {while: leaping, buff: bounding, rounds: 2}
          - &first {buff: leaping, rounds: 2}
      - name: Extraordinary Leap (away)
        effects:
          - {while: not bounding, move: away from foes, distance: long, leap: true}
          - {while: bounding, move: away from foes, distance: very long, leap: true}
          - *second
          - *first
Eye for Detail:
Eyes Adjusted: {worth: 2, sheet: {conditions: [{buff: used to the dark, grants: gloom sight}]}}
