Ice Armor:
  worth: 5
  weapons: [{name: cold touch, weight: light, type: cold, held: false, while: ice-clad, is: unarmed}]
  sheet:
    triggers: [{when: fight starts, cost: 1, effects: {buff: ice-clad, eases: {block: 1}, lessens: 1, only: cold}}]
Ice Creation:
  worth: 1
  repeats: true
  weapons: [{name: ice sword, weight: medium, kind: slashing, while: holding an ice sword}]
  sheet:
    abilities:
      - {name: make an ice sword, cost: 4, effects: {buff: holding an ice sword, remove: disarmed}}
      - name: ice wall
        cost: $effort*2+5
        effort: $effort
        effects: {to: self, zone: ice wall, level: 3, blocks: [movement, attacks]}
  again: {}
  unmodelled: [making a shield or anything else but a sword or a wall]
Ice Monster:
  # It keeps to one standing order, to attack.
  worth: 4
  sheet:
    abilities:
      - cost: 6
        effects:
          summon:
            {name: Ice monster, level: 5, armor: 1, nature: construct, temperament: mindless,
              attacks: [{name: bash, damage: 6, kind: crushing, tags: cold}]}
Ice Slide:
  worth: 2
  sheet:
    abilities:
      - {cost: 2, effects: {move: toward foes, distance: long, leap: true}}
      - {name: Ice Slide (away), cost: 2, effects: {move: away from foes, distance: long, leap: true}}
Identify Machine:
Identify Magic:
Identify Psionics:
Idol:
  worth: 2
  sheet: {abilities: [{name: pray to the idol, depletion: 1-2 in d6, artifact: false, effects: {soothe: major}}]}
  unmodelled: [it starts with a healing idol that cost it nothing, an ally's prayer, idols of fury and of cleansing]
Ignore Affliction:
  worth: 2
  sheet:
    abilities: [{cost: 5, stat: might, effects: {dispel: afflictions, at_most: 1}}]
    # For what leaves no action to choose. The stun is the action that it takes.
    triggers:
      - name: shrugging off
        when: turn starts
        while: &helpless [paralyzed, controlled, frightened, asleep]
        cost: 5
        stat: might
        effects: [{to: self, remove: *helpless}, {to: self, condition: stunned}]
  unmodelled: [a disease or an injury is ended for good]
Ignore the Pain: {worth: 4, repeats: 3, unhindered: 1}
Illusion Cocoon:
  worth: 5
  sheet:
    abilities:
      - cost: 4
        damage: 0
        range: long
        defense: intellect
        tags: illusion
        effects:
          condition: asleep
          tags: illusion
          rounds: fight
          until: never
          triggers:
            - {name: torn cocoon, when: is damaged, unless: [intellect, psychic], effects: {to: self, remove: asleep}}
Illusory Disguise:
Illusory Selves:
  worth: 4
  sheet:
    abilities:
      - cost: 4
        while: not doubled by illusion
        effects:
          - &double {buff: doubled by illusion, tags: illusion, stacks: 4}
          - *double
          - *double
          - *double
          - buff: hard to pick out
            lasts_while: doubled by illusion
            triggers:
              - name: decoy double
                when: would be hit
                only: single target
                while: doubled by illusion
                effects:
                  {to: target, defense: intellect, tags: illusion, cancel: true,
                    then: {to: self, spend: doubled by illusion}}
  unmodelled: [each double only draws one blow from a foe whom it fools]
Imperturbable:
  worth: 1
  sheet:
    immune: [frightened]
    triggers:
      - when: fight starts
        effects:
          {to: allies, range: very long, against: not itself, buff: calmed by a friend, eases: {defense: 1},
            counts: {while: near, only: fear}}
Improved Apportation:
  worth: 3
  sheet:
    abilities:
      - {cost: 6, effects: &called {summon: {name: Apported creature, level: 3}}}
      - name: Improved Apportation (at random)
        cost: 6
        uses: 1
        per: day
        effects:
          one_of:
            - *called
            - *called
            - *called
            - *called
            - one_of:
                - {summon: {name: Strong apported creature, level: 4}}
                - {summon: {name: Great apported creature, level: 5}}
  unmodelled: [the creature is a plain one of its level]
Improved Companion:
  worth: 3
  repeats: 3
  if:
    - {has: Beast Companion, then: {improves: [{ability: Beast Companion, in: followers, add: {level: 1}}]}}
    - {lacks: Beast Companion, then: {improves: [{ability: Mount, in: followers, add: {level: 1}}]}}
Improved Dashing Defense:
  worth: 3
  sheet:
    abilities:
      - free: true
        range: immediate
        against: [armed, not heavily armed, not itself, not npc]
        effects: {buff: dashing too, late_block: as usual, counts: {against: not big}, rounds: 1}
Improved Follower: {worth: 3, repeats: true, improves: [{ability: any one, in: followers, add: {level: 1}}]}
Improved Ice Armor:
  worth: 4
  improves: [{ability: Ice Armor, where: {buff: ice-clad}, add: {eases: {block: 1}}}]
  bonuses: [{to: [cold touch, Frost Bolt, Winter's Grip], extra_damage: 1}]
Improved Machine Companion:
  # A second companion is always better than the first one raised to this level.
  worth: 5
  sheet: {followers: [{name: Great machine companion, level: $growth+5, nature: machine}]}
Improved Necromancy:
  worth: 2
  requires: [Basic Necromancy]
  sheet:
    abilities:
      - &raise
        name: Improved Necromancy (two bodies)
        cost: 4
        while: able to raise two
        effects:
          - &dismiss {to: followers, against: animated, leave: vanishes}
          - &one
            while: able to raise a body
            spend: able to raise a body
            then:
              - {spend: able to raise two}
              - summon:
                  {name: Animated corpse, level: 1, nature: undead, temperament: mindless,
                    conditions: [{buff: animated}]}
          - *one
      - {<<: *raise, name: Improved Necromancy (three bodies), cost: 5, effects: [*dismiss, *one, *one, *one]}
      - {<<: *raise, name: Improved Necromancy (four bodies), cost: 6, effects: [*dismiss, *one, *one, *one, *one]}
  unmodelled: [two to four bodies may lie at any distance but a single one must be at hand, more than four]
Improved Speaker:
Improved Stone Body: {worth: 4, wounds: {moderate: 1}}
Improvise:
  worth: 4
  sheet:
    abilities:
      - &knack
        name: Improvise (attacks)
        cost: 3
        free: true
        effects: &makeshift {buff: improvising attacks, eases: {attacks: 1}, asset: true, counts: {untrained: true}}
      - {<<: *knack, name: Improvise (dodges), effects: {<<: *makeshift, buff: improvising dodges, eases: {dodge: 1}}}
      - {<<: *knack, name: Improvise (blocks), effects: {<<: *makeshift, buff: improvising blocks, eases: {block: 1}}}
      - {<<: *knack, name: Improvise (Might defense),
        effects: {<<: *makeshift, buff: improvising grit, eases: {might defense: 1}}}
      - {<<: *knack, name: Improvise (Intellect defense),
        effects: {<<: *makeshift, buff: improvising resolve, eases: {intellect defense: 1}}}
      - {<<: *knack, name: Improvise (escapes), while: held,
        effects: {<<: *makeshift, buff: improvising escapes, eases: {escaping: 1}}}
    triggers:
      - {name: Improvise (initiative), when: fight starts, cost: 3, optional: true,
        effects: {<<: *makeshift, buff: improvising a start, eases: {initiative: 1}}}
Incapacitating Attack:
  # The stun is the action that a friend's aid takes.
  worth: 4
  sheet:
    triggers:
      - when: hits
        against: [not incapacitated, not down]
        cost: 4
        stat: speed
        optional: true
        effects:
          - {curse: incapacitated, hinders: {defense: 1}, movement: immediate}
          - {condition: prone, rounds: fight, lasts_while: incapacitated}
          - to: foes
            range: very long
            against: speaking
            curse: able to give aid
            triggers:
              - name: aid to a friend
                when: turn starts
                while: not incapacitated
                optional: true
                effects:
                  {to: allies, against: incapacitated, targets: 1, pick: strongest, remove: [incapacitated, prone],
                    then: {to: self, condition: stunned}}
Increasing Determination:
  worth: 0
  sheet: {conditions: [{buff: dogged, eases: {first retries: 1}, counts: {tasks: [might tasks, speed tasks]}}]}
Incredible Health: {worth: 1, sheet: {immune: [disease]}}
Incredible Instinct:
  # Effort on the least roll is never better than Effort on the task.
  worth: 2
  sheet:
    conditions: [{buff: instinctive, eases: {defense: 1}, counts: {while: surprised}}]
    rerolls:
      1:
        [&low {rolled: 1, becomes: {1: 9, 3: 12}, tasks: initiative},
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}]
      3:
        [*low,
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}, {<<: *low, rolled: 9},
         {<<: *low, rolled: 10}, {<<: *low, rolled: 11}]
  unmodelled: [the step that may take it clear of a surprise attack]
Incredible Running Speed:
  # Twice a long distance is still a long one.
  worth: 2
  improves: [{ability: Fleet of Foot, where: {move: any}, set: {distance: long}}]
  sheet:
    abilities:
      - &run
        timing: last
        effects:
          - {move: toward foes, distance: long}
          - &puffed {buff: puffed from running, hinders: {all tasks: 1}, until: acts}
      - {<<: *run, name: Incredible Running Speed (away), effects: [{move: away from foes, distance: long}, *puffed]}
      - {<<: *run, name: Incredible Running Speed (sprint),
        effects: [{move: toward foes, distance: very long}, &blown {<<: *puffed, hinders: {all tasks: 2}}]}
      - {<<: *run, name: Incredible Running Speed (sprint away),
        effects: [{move: away from foes, distance: very long}, *blown]}
Incredible Velocity:
  worth: 3
  sheet:
    abilities:
      - timing: first
        effects:
          - {move: toward foes, distance: long}
          - &spent {buff: spent from speed, hinders: {all tasks: 2}, rounds: 1,
            afterwards: {buff: still spent from speed, hinders: {all tasks: 2}, until: acts, rounds: 1}}
      - {name: Incredible Velocity (away), timing: first, effects: [{move: away from foes, distance: long}, *spent]}
    triggers:
      - {name: pace, when: covers ground, effects: {buff: on the move, rounds: 1}}
      - &dart {name: dart away, when: turn ends, while: [engaged, not acting last, not on the move],
        optional: true, once_a_round: true, shares: darting, effects: {to: self, move: away from foes}}
      - {<<: *dart, name: dart in, while: [not engaged, not acting last, not on the move],
        effects: {to: self, move: toward foes}}
Infer Thoughts:
Inferno Trail:
  worth: 3
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - cost: 6
        while: [shrouded, not trailing flame]
        effects:
          buff: trailing flame
          triggers:
            - name: burning trail
              when: foe arrives
              against: not flying
              effects:
                - {damage: 5, type: fire}
                - {condition: burning, tags: fire, escape_takes_action: true, each_round: {damage: 1, type: fire}}
  unmodelled: [it burns whoever walks up to the PC and not whoever crosses its path]
Information Gathering:
Insect Eruption:
  worth: 5
  sheet:
    abilities:
      - cost: 6
        damage: 0
        automatic: true
        range: long
        while: [not on a starship, not underwater, not commanding a swarm]
        effects:
          - &buzz {to: foes, range: long, curse: plagued, hinders: {all tasks: 1}, lasts_while: within long range}
          - {to: self, buff: commanding a swarm, each_round: *buzz}
      - {name: stinging swarm, damage: 2, range: long, area: true, while: commanding a swarm}
Inspire Action:
  worth: 2
  sheet:
    abilities:
      - {cost: 4, range: long, against: [speaking and watching, not itself, not deafened],
        effects: {to: target, extra_action: true}}
Inspiring Defense:
  # Ruling: a blow is especially powerful if it would deal a major wound. The buff keeps it to one gain a blow.
  worth: 2
  sheet:
    triggers:
      - &first {when: is missed, at_least: 9, while: not taking heart, uses: 1, per: day, shares: first heart,
        effects: [{heal: 4, pool: might}, &once {buff: taking heart, until: attacked}]}
      - &second {<<: *first, name: Inspiring Defense (second time), shares: second heart,
        effects: [{heal: 3, pool: might}, *once]}
      - &third {<<: *first, name: Inspiring Defense (third time), shares: third heart,
        effects: [{heal: 2, pool: might}, *once]}
      - &fourth {<<: *first, name: Inspiring Defense (fourth time), shares: fourth heart,
        effects: [{heal: 1, pool: might}, *once]}
      - {<<: *first, name: Inspiring Defense (a block), when: blocks}
      - {<<: *second, name: Inspiring Defense (a second block), when: blocks}
      - {<<: *third, name: Inspiring Defense (a third block), when: blocks}
      - {<<: *fourth, name: Inspiring Defense (a fourth block), when: blocks}
Inspiring Display:
  worth: 2
  sheet:
    triggers:
      - when: hits
        only: melee
        unless: power
        cost: 2
        stat: might
        optional: true
        effects:
          {to: allies, range: long, against: [watching, not itself, not down], targets: 1, heal: 2, pool: any}
Inspiring Ease:
  # Ruling: those in one fight are near enough.
  worth: 2
  sheet:
    triggers:
      - when: fight starts
        while: not alone
        uses: 1
        per: day
        effects:
          to: allies
          against: not itself
          range: very long
          buff: inspired
          injury: true
          triggers:
            - name: inspired action
              when: turn starts
              optional: true
              effects:
                - &ease {buff: at ease, eases: {all tasks: 1}, until: used}
                - {to: self, remove: inspired}
            - {name: inspired defense, when: is attacked, optional: true,
              effects: [*ease, {to: self, remove: inspired}]}
Inspiring Performance:
  worth: 2
  sheet:
    abilities:
      - &three
        name: Inspiring Performance (attacks)
        cost: 2
        while: not alone
        effects:
          &roused {to: allies, range: long, against: [watching, not itself, not deafened], targets: 3, pick: strongest,
            buff: roused, eases: {attacks: 1}, asset: true, concentration: true,
            then: {buff: uplifted, recovery: {1: 1, 3: 2}, until: rests, injury: true}}
      - {<<: *three, name: Inspiring Performance (dodges), effects: &dodges {<<: *roused, eases: {dodge: 1}}}
      - {<<: *three, name: Inspiring Performance (blocks), effects: &blocks {<<: *roused, eases: {block: 1}}}
      - {<<: *three, name: Inspiring Performance (Might defense),
        effects: &grit {<<: *roused, eases: {might defense: 1}}}
      - {<<: *three, name: Inspiring Performance (Intellect defense),
        effects: &will {<<: *roused, eases: {intellect defense: 1}}}
      - &six {<<: *three, name: Inspiring Performance (attacks for six), cost: 5, effort: 1,
        effects: {<<: *roused, targets: 6}}
      - {<<: *six, name: Inspiring Performance (dodges for six), effects: {<<: *dodges, targets: 6}}
      - {<<: *six, name: Inspiring Performance (blocks for six), effects: {<<: *blocks, targets: 6}}
      - {<<: *six, name: Inspiring Performance (Might defense for six), effects: {<<: *grit, targets: 6}}
      - {<<: *six, name: Inspiring Performance (Intellect defense for six), effects: {<<: *will, targets: 6}}
Inspiring Suggestion:
  worth: 3
  sheet:
    abilities:
      - cost: 2
        timing: first
        range: long
        against: [speaking and watching, not itself, not deafened]
        effects:
          {buff: well advised, eases: {attacks: 2, escaping: 2, healing: 2, taunting: 2, drawing attacks: 2},
            asset: true, until: used, rounds: 2}
Inspiring Trust:
  worth: 1
  sheet:
    triggers:
      - when: fight starts
        cost: 1
        effects:
          {to: allies, range: very long, against: [not itself, not npc], buff: trusting, recovery: 1, until: rests,
            injury: true}
Intangible:
  # Its Effort on a dodge is the same as anyone's.
  worth: 1
  sheet:
    abilities:
      - {effects: {move: toward foes, distance: immediate, teleport: true}}
      - {name: Intangible (away), effects: {move: away from foes, distance: immediate, teleport: true}}
  unmodelled: [it passes a conjured wall of any level but none on the map, phasing after an action]
Intimidating Presence:
Investigative Knack:
Invisibility:
  worth: 3
  sheet:
    abilities:
      - {cost: 4, effects: &unseen {condition: invisible, until: [attacks, uses]}}
      - {name: Invisibility (on another), cost: 7, effort: 1, range: immediate, against: not itself, effects: *unseen}
Invisibility to Evil:
  # The buff has the figures for being unseen, and counts against those whom the curse marks.
  worth: 1
  sheet:
    abilities:
      - cost: 2
        range: immediate
        effects:
          - &blind {to: foes, range: very long, against: [undead, demon], up_to_level: 3, curse: blind to the good}
          - &veiled {buff: unseen by evil, eases: {defense: 4, attacks: 2}, counts: {against: blind to the good},
            until: [attacks, uses], each_round: *blind}
      - name: Invisibility to Evil (to greater evil)
        cost: $effort*2+3
        effort: $effort
        range: immediate
        effects: [&greater {<<: *blind, up_to_level: $effort+3}, {<<: *veiled, each_round: *greater}]
Invisible Knack:
  worth: 5
  sheet:
    abilities:
      - free: true
        while: [not invisible, not just revealed]
        effects: &unseen {condition: invisible, until: [attacks, uses], afterwards: {buff: just revealed, rounds: 1}}
      - &shared {name: Invisible Knack (on another), range: immediate, against: not itself,
        effects: [*unseen, {<<: *unseen, to: self}]}
      - {<<: *shared, name: Invisible Knack (from afar), cost: 3, effort: 1, range: long}
    # It cannot vanish again in the turn that gave it away.
    triggers: [{name: gathering shadows, when: turn ends, while: just revealed,
      effects: {to: self, remove: just revealed}}]
Iron Fist: {worth: 5, bonuses: [{to: unarmed, extra_damage: 3}]}
Iron in the Blood:
  worth: 4
  if:
    - has: Rend Metal
      then: {sheet: {attacks: [&rend {name: Rend Metal (blood), damage: 5, range: short, stat: intellect, cost: 3,
        hindered: 1, against: seen and living}]}}
    - has: Command Metal
      then: {sheet: {attacks: [{<<: *rend, name: Command Metal (blood), damage: 7, cost: 5}]}}
    - has: Move Metal
      then:
        sheet:
          abilities:
            - &push {name: Move Metal (push by blood), damage: 0, range: short, hindered: 1, while: moving metal,
              against: [living, not huge], effects: knock back}
            - {<<: *push, name: Move Metal (restrain by blood),
              effects: {curse: tugged, hinders: {attacks: 1}, rounds: 1}}
Iron Punch:
  worth: 4
  sheet:
    abilities:
      - &punch {cost: 8, damage: 10, kind: crushing, tags: metal, range: short}
      - {<<: *punch, name: Iron Punch (wide), cost: $effort*2+9, effort: $effort, targets: $effort+1, together: true}
