Perfect Attack:
  # Effort on the least roll is never better than Effort on the attack.
  worth: 1
  moves: [{with: main, cost: 2, stat: might, or_stat: speed, timing: usual, uses: 1, per: rest}]
  sheet:
    rerolls:
      1:
        [&low {rolled: 1, becomes: {1: 9, 3: 12}, with: Perfect Attack},
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}]
      3:
        [*low,
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}, {<<: *low, rolled: 9},
         {<<: *low, rolled: 10}, {<<: *low, rolled: 11}]
Perfect Control:
  worth: 3
  requires: [Beast Form]
  improves: [{ability: Beast Form, where: {task: any}, set: {task: null}}]
  sheet:
    abilities:
      - {name: Perfect Control (change back), while: in beast form,
        effects: {remove: [in beast form, straining to change]}}
Perfect Follow-Through: {worth: 4, moves: [{with: main, cost: 8, stat: might, or_stat: speed, free: true}]}
Perfect Stranger:
Perfected Form:
  worth: 3
  sheet:
    abilities:
      - &form
        timing: last
        uses: 1
        per: hour's rest
        shares: perfection
        effects: &glow {buff: perfected, pools: {speed: 3}, extra_damage: 3, only: unarmed}
      - {<<: *form, name: Perfected Form (Might), effects: {<<: *glow, pools: {might: 3}}}
      - {<<: *form, name: Perfected Form (Intellect), effects: {<<: *glow, pools: {intellect: 3}}}
  unmodelled: [the points are taken back after the fight even if they were spent]
Perfecting the Body: {worth: 3, sheet: {immune: [frightened, controlled, fear, charm, disease, poison]}}
Permanent Illusion:
Persistence Training:
  worth: 2
  sheet:
    triggers:
      - when: turn starts
        while: &disabled [controlled, frightened, stunned, paralyzed, asleep, dazed, distracted, hampered]
        cost: 5
        stat: might
        optional: true
        effects: {to: self, remove: *disabled}
    abilities:
      - {name: Persistence Training (for an ally), cost: 8, effort: 1, stat: might, range: immediate,
        against: *disabled, effects: {remove: *disabled}}
Phase Door:
  # A leap, since no barrier may lie between. It takes four levels of Effort to reach the next band.
  worth: 1
  sheet:
    abilities:
      - {cost: 4, effects: &in {move: toward foes, distance: long, leap: true}}
      - {name: Phase Door (away), cost: 4, effects: &out {<<: *in, move: away from foes}}
      - {name: Phase Door (far), cost: 13, effort: 4, effects: {<<: *in, distance: very long}}
      - {name: Phase Door (far away), cost: 13, effort: 4, effects: {<<: *out, distance: very long}}
Phase Foe:
  worth: 4
  sheet:
    abilities:
      - {cost: 8, damage: 0, eased: 1, against: npc, up_to_level: 4, effort_raises_level: true,
        effects: {curse: sunk into the ground, away: true, rounds: 100}}
Phase Friend:
  worth: 1
  if:
    - has: Phase Door
      then:
        sheet:
          abilities:
            - &along
              cost: 8
              range: immediate
              against: not itself
              effects:
                - &in {to: self, move: toward foes, distance: long, leap: true}
                - &follow {move: toward owner, distance: long, leap: true}
            - {<<: *along, name: Phase Friend (away), effects: [{<<: *in, move: away from foes}, *follow]}
  unmodelled: [it brings only one ally and only through Phase Door]
Phase Grasp:
  worth: 2
  sheet: {abilities: [{cost: 3, damage: 0, range: long, against: seen and armed, effects: {ruin: weapon}}]}
Phased Attack:
  worth: 4
  sheet:
    abilities: [{cost: 3, free: true, effects: {buff: striking out of phase, pierces: true, until: acts, rounds: 1}}]
Picking Up the Slack:
  unmodelled: [""]
Piloting Flourish:
Plasma Field:
  worth: 2
  requires: [Shroud of Flame]
  sheet:
    triggers:
      - &burn {name: the plasma burns a shot, when: would be hit, only: projectile,
        against: [not hidden, not invisible], while: in a plasma field, effects: cancel}
      - {<<: *burn, name: Plasma Field, while: [shrouded, not surprised], cost: 5, optional: true,
        effects: [cancel, {buff: in a plasma field, rounds: 1}]}
Poison Bite:
  worth: 5
  weapons:
    - {name: poison bite, weight: light, kind: stabbing, held: false, while: fanged, is: unarmed,
      effects: {name: venom, damage: 5, ignores_armor: true, tags: poison, then: dazed}}
  sheet:
    abilities: [&fangs {name: Poison Bite (fangs), cost: 4, stat: might, while: not fanged, effects: {buff: fanged}}]
  if:
    - has: Beast Form
      then:
        sheet:
          abilities: [{<<: *fangs, name: Poison Bite (as a beast), free: true, while: [in beast form, not fanged]}]
Poison Crafter:
  worth: 2
  sheet:
    conditions:
      - {buff: used to poison, eases: {defense: 1}, counts: {only: poison}}
      - {buff: wise to poison, eases: {defense: 1}, asset: true, counts: {only: poison}}
      - {buff: proof against poison, lessens: 1, only: poison}
    triggers:
      - {name: shake off numbness, when: is damaged, only: poison, unless: [might, intellect, ambient],
        effects: {heal: 2, pool: speed}}
    abilities:
      - {name: poison a weapon, timing: last, uses: 1, per: never, while: armed,
        effects: {buff: with a poisoned weapon, extra_damage: 2, only: weapon}}
  unmodelled: [it has one dose that takes no cypher's place and makes no more, the extra damage is not poison]
Polymath:
  # Effort on the least roll is never better than Effort on the task.
  worth: 1
  sheet:
    rerolls:
      - becomes: {1: 12, 3: 15}
        trained: true
        tasks:
          [initiative, running, guarding, healing, smashing, taunting, astronomy, balancing, biology, botany, carrying,
           climbing, crafting, deception, disguise, geography, geology, history, identifying, intimidation, jumping,
           leatherworking, lockpicking, lore, machinery, metalworking, perception, persuasion, philosophy, physics,
           pickpocketing, piloting, repairing, riding, sneaking, stealth, swimming, tracking, woodworking]
Potion Cyphers: {worth: 2, extra_cyphers: 2}
Power Cypher Use: {worth: 2, extra_cyphers: 1}
Power Prowess: {worth: 4, bonuses: [{to: power, extra_damage: 1}]}
Powered Cybernetics: {like: Naturally Strong}
Powerful Blast:
  # Ruling: it may be aimed with Speed or with Intellect.
  worth: 5
  options: [energy, fire, cold, electricity, force, light, sonic, radiation]
  sheet:
    attacks:
      - &blast {damage: 4, type: $choice, range: long, stat: speed, or_stat: intellect, power: true}
      - {<<: *blast, name: Powerful Blast (charged), damage: 6, timing: last}
Precognition:
  worth: 4
  sheet: {triggers: [{when: fight starts, cost: 6, effects: {buff: foreseeing, eases: {defense: 1}, asset: true}}]}
Prepare Spell:
  worth: 5
  repeats: 3
  casts: {1: {low: 2}, 3: {low: 2, medium: 4}, 6: {low: 2, medium: 4, advanced: 6}}
Prepared Medic:
  unmodelled: [""]
Press Advantage:
  # Armor has already come off the blow.
  worth: 2
  sheet: {triggers: [{when: hits, rolled: 17, at_least: 1, effects: {damage: 1, ignores_armor: true}}]}
Preternaturally Strong:
  # No die shows more than 20. Of two that apply, the first is used.
  worth: 1
  sheet:
    rerolls:
      - <<: &feat {tasks: [smashing, climbing, jumping, carrying], cost: 2, stat: might, uses: 1, per: rest,
                   shares: feat of size}
        becomes: {1: 9, 3: 12}
        while: not big
  if:
    - {has: Gargantuan, then: {sheet: {rerolls: [{<<: *feat, name: gargantuan feat, while: gargantuan, becomes: 20}]}}}
    - {has: Colossal, then: {sheet: {rerolls: [{<<: *feat, name: colossal feat, while: colossal, becomes: 20}]}}}
    - {has: Huge, then: {sheet: {rerolls: [{<<: *feat, name: huge feat, while: huge, becomes: {1: 18, 3: 20}}]}}}
    - {has: Bigger, then: {sheet: {rerolls: [{<<: *feat, name: bigger feat, while: bigger, becomes: {1: 15, 3: 18}}]}}}
    - {then: {sheet: {rerolls: [{<<: *feat, name: big feat, while: big, becomes: {1: 12, 3: 15}}]}}}
Pry Open Defense:
  worth: 2
  sheet:
    abilities:
      - &pry
        cost: 4
        damage: 0
        range: long
        tags: magic
        against: not pried open
        effects:
          - {against: not armored, curse: pried open, hinders: {defense: 1}}
          - {against: armored, curse: pried open, armor: -2}
      - {<<: *pry, name: Pry Open Defense (wards), effects: {dispel: boons}}
  unmodelled: [any boon counts as a magical defense, the PC chooses between ending those and the other effects]
Psychic Burst:
  worth: 5
  sheet:
    attacks:
      - &burst {damage: 3, type: intellect, tags: psychic, defense: intellect, range: short, targets: 3,
        stat: intellect, cost: 3, shared_effort: true, area_effort: true}
    abilities:
      - {<<: *burst, name: Psychic Burst (more minds), cost: $effort*2+4, effort: $effort, targets: $effort+3}
Psychic Suggestion:
  worth: 3
  sheet:
    abilities:
      - &suggest {cost: 4, damage: 0, range: short, defense: intellect, tags: psychic, hindered: 1,
        effects: {condition: controlled, rounds: 1}}
      - {<<: *suggest, name: Psychic Suggestion (stand idle), hindered: 0, effects: {condition: stunned, tags: psychic}}
Psychic Veil:
  worth: 5
  sheet:
    triggers:
      - when: fight starts
        cost: 1
        effects:
          {buff: veiled, eases: {dodge: 1, intellect defense: 1}, lessens: 1, only: [psychic, against intellect]}
Psychokinetic Attack:
  worth: 4
  sheet:
    attacks: [{damage: 6, kind: crushing, range: short, stat: intellect, cost: 5}]
    abilities:
      - name: Psychokinetic Attack (hurl a foe)
        cost: 5
        damage: 0
        range: short
        against: [not huge, not alone]
        effects:
          - {curse: hurled, rounds: 1}
          - {to: foes, range: short, against: not hurled, targets: 1, defense: speed, damage: 6,
            then: {to: foes, range: short, against: its hurled, damage: 6}}
      - {name: Psychokinetic Attack (shatter a weapon), cost: 5, damage: 0, range: short, eased: 3, against: armed,
        effects: {ruin: weapon}}
  unmodelled: [shattering the map's objects]
Puncturing Attack: {worth: 4, sheet: {conditions: [{buff: puncturing, pierces: 2}]}}
Push:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, damage: 0, range: short, defense: might, against: [seen, not big], effects: knock back}
      - {name: Push (an ally), cost: 2, range: short, target: ally, against: [seen, not big, not itself],
        effects: {move: away from foes, distance: immediate}}
Push Implant:
  worth: 2
  sheet:
    triggers:
      - &push
        when: hits
        optional: true
        once_a_round: true
        shares: pushing
        effects: [{to: self, damage: moderate wound}, {buff: overdriven, extra_attack: true}]
      - {<<: *push, name: Push Implant (after a miss), when: misses}
Push on Through:
  worth: 4
  wounds: {moderate: 1}
  quick_rests: 1
  sheet: {ten_minute_rests: 0}
  unmodelled: [giving up a recovery to hasten an ally's]
