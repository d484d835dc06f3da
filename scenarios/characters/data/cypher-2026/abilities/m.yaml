Machine Companion-v1:
  # A second companion is better than a level for the first.
  worth: 4
  sheet: {followers: [{name: Robot companion, level: $growth+3, nature: machine}]}
Machine Companion-v2: {worth: 4, sheet: {followers: [{name: Machine companion, level: $growth+3, nature: machine}]}}
Machine Control:
  # Effort on the least roll is never better than Effort on the task.
  worth: 2
  sheet:
    abilities:
      - {cost: 2, damage: 0, range: short, defense: intellect, against: machine,
        effects: {condition: controlled, rounds: fight, concentration: true}}
      - {name: Machine Control (shut down), cost: 2, damage: 0, area: short, centred: true, defense: intellect,
        against: machine, effects: {condition: stunned, rounds: fight, concentration: true}}
    rerolls:
      1:
        [&low {rolled: 1, becomes: {1: 6, 3: 9}, with: Machine Control},
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5}]
      3:
        [*low,
         {<<: *low, rolled: 2}, {<<: *low, rolled: 3}, {<<: *low, rolled: 4}, {<<: *low, rolled: 5},
         {<<: *low, rolled: 6}, {<<: *low, rolled: 7}, {<<: *low, rolled: 8}]
Machine Enhancement:
  worth: 5
  sheet: {conditions: [{buff: machine-enhanced, bonus_effort: {intellect tasks: 1}}]}
  unmodelled: [taking a minor effect instead]
Machine Not Flesh:
  worth: 4
  options: stat
  points: 4
  edge: {$choice: 1}
  sheet: {nature: [machine], immune: [natural poison, natural disease, suffocating]}
  unmodelled: [the recoveries that depend on a power supply, it is healed as the living are and not repaired]
Machine Reading:
Mage Armor:
  # It lasts all day, so it is cast before the first fight.
  worth: 5
  sheet:
    triggers:
      - when: fight starts
        cost: 1
        effects: {buff: mage-armored, blocks_with: intellect, eases: {block: {1: 1, 3: 2}}, injury: true}
Magic Portal:
  worth: 1
  sheet:
    abilities:
      - {cost: 6, effects: {to: allies, move: toward foes, distance: long, teleport: true}}
      - {name: Magic Portal (away), cost: 6,
        effects: {to: allies, move: away from foes, distance: long, teleport: true}}
  unmodelled: [those at hand go through at once and nobody does so later]
Magnetic Field:
  worth: 2
  sheet:
    triggers:
      - &shot {name: the field turns a shot, when: would be hit, only: metal, unless: [melee, area],
        against: [not hidden, not invisible], while: in a magnetic field, effects: cancel}
      - &ray {<<: *shot, name: the field scatters a ray, only: [electricity, radiation, light, energy], unless: []}
      - <<: [&raise {name: Magnetic Field, while: not surprised, cost: 5, optional: true,
          effects: [cancel, {buff: in a magnetic field, rounds: 1}]}, *shot]
      - {<<: [*raise, *ray], name: Magnetic Field (against energy)}
Magnetize:
  unmodelled: [""]
Major Illusion:
  worth: 5
  sheet:
    abilities:
      - &images {cost: 3, damage: 0, automatic: true, range: short, tags: illusion,
        against: [not eyeless, not bewildered],
        effects: {curse: bewildered, tags: illusion, hinders: {attacks: 1, defense: 1}}}
      - {<<: *images, name: Major Illusion (on several), cost: $effort*2+4, effort: $effort, targets: $effort+1}
  unmodelled: [lifelike scenes]
Mask:
Master Entertainer:
  worth: 1
  # A second inspiration, which may go on the same task as the first.
  improves:
    - ability: Inspiring Ease
      where: {buff: inspired}
      add:
        then:
          buff: inspired again
          injury: true
          triggers:
            - name: second inspired action
              when: turn starts
              optional: true
              effects: &again
                - {buff: more at ease, eases: {all tasks: 1}, until: used}
                - {to: self, remove: inspired again}
            - {name: second inspired defense, when: is attacked, optional: true, effects: *again}
Master of Disguise-v1:
Master of Disguise-v2:
Master of Unarmed Fighting Style:
  worth: 5
  bonuses: [{to: unarmed, extra_damage: 3}]
  sheet:
    triggers: [{name: masterly block, when: would be wounded, blocked: true, only: unarmed, effects: {soften: 1}}]
Might for Mind:
  worth: 3
  sheet: {conditions: [{buff: might for mind, pays_with: {might: [intellect], intellect: [might]}}]}
Mighty Leap:
Mind Control:
  worth: 3
  sheet:
    abilities:
      - {cost: 6, damage: 0, type: intellect, defense: intellect, eased: 1, against: not mindless, up_to_level: 2,
        effort_raises_level: true, effects: {condition: controlled, tags: psychic, rounds: fight}}
Mind for Speed:
  worth: 3
  sheet: {conditions: [{buff: mind for speed, pays_with: {speed: [intellect], intellect: [speed]}}]}
Mind Games:
  worth: 3
  sheet:
    abilities:
      - {cost: 4, damage: 0, range: short, defense: intellect, against: [speaking, not deafened],
        effects: {condition: stunned, afterwards: dazed}}
Mind of a Leader:
  # The plan is made just before the fight.
  worth: 1
  sheet:
    triggers:
      - when: fight starts
        while: not surprised
        cost: 6
        effects:
          to: allies
          range: very long
          buff: in on the plan
          triggers:
            - name: planned action
              when: turn starts
              optional: true
              effects: &planned
                - {buff: as planned, eases: {all tasks: 1}, asset: true, until: used}
                - {to: self, remove: in on the plan}
            - {name: planned defense, when: is attacked, optional: true, effects: *planned}
Mind Reading:
Mind Surge:
  worth: 2
  sheet:
    abilities:
      - &surge {uses: 1, per: day, shares: surge, effects: {heal: 1d6+$tier, pool: intellect}}
      - {<<: *surge, name: Mind Surge (as a Last action), timing: last,
        effects: [{heal: 1d6+$tier, pool: intellect}, {heal: 2, pool: intellect}]}
  unmodelled: [it takes no bonus to recoveries and renews nothing]
Mineralization: {worth: 5, wounds: {major: 1}}
Minor Illusion:
  worth: 2
  sheet:
    abilities:
      - {cost: 1, damage: 0, automatic: true, range: short, tags: illusion, against: not eyeless,
        effects: {curse: bewildered, tags: illusion, hinders: {attacks: 1, defense: 1}, concentration: true}}
  unmodelled: [lifelike images]
Misdirect:
  worth: 2
  sheet:
    triggers:
      - &near
        when: is missed
        only: [melee, missile]
        against: near
        while: outnumbered
        cost: 3
        stat: speed
        optional: true
        effects:
          - {curse: overreaching, rounds: 1}
          - to: foes
            against: not overreaching
            targets: 1
            then: {task: {stat: speed, difficulty: their level}, curse: in the way, rounds: 1}
          # The damage goes by the attacker's level.
          - {up_to_level: 1, then: &blow {to: foes, against: in the way, damage: 1}}
          - {from_level: 2, up_to_level: 2, then: {<<: *blow, damage: 2}}
          - {from_level: 3, up_to_level: 3, then: {<<: *blow, damage: 3}}
          - {from_level: 4, up_to_level: 4, then: {<<: *blow, damage: 4}}
          - {from_level: 5, up_to_level: 5, then: {<<: *blow, damage: 5}}
          - {from_level: 6, up_to_level: 6, then: {<<: *blow, damage: 6}}
          - {from_level: 7, up_to_level: 7, then: {<<: *blow, damage: 7}}
          - {from_level: 8, up_to_level: 8, then: {<<: *blow, damage: 8}}
          - {from_level: 9, up_to_level: 9, then: {<<: *blow, damage: 9}}
          - {from_level: 10, then: {<<: *blow, damage: 10}}
          - {to: foes, range: very long, remove: [overreaching, in the way]}
      - {<<: *near, name: Misdirect (from afar), against: not near, while: engaged}
Modify Device:
  worth: 1
  if:
    - carries: gun
      then:
        moves:
          - {name: overclocked gun, with: gun, extra_damage: 1, depletion: {1: 1-6 in d20, 3: 1-2 in d20},
            artifact: false}
  unmodelled: [a gun is taken to be upgraded already with no roll, it still fires plainly once that breaks]
Moon Shape:
  # Ruling: there is moonlight wherever it is dim or dark outdoors.
  worth: 4
  sheet:
    abilities:
      - cost: 4
        while: [outdoors and in gloom, not in moon shape]
        effects: &moon {buff: in moon shape, pools: {might: 8, speed: 2}, edge: {might: 2, speed: 2}}
      - {name: Moon Shape (with no moon), cost: 7, effort: 1, while: not in moon shape, effects: *moon}
  unmodelled: [fits of rage, changing back and the hindrance that follows]
Mount:
  worth: 4
  sheet:
    followers:
      - name: Mount
        level: $growth+3
        movement: long
        nature: animal
        triggers:
          - name: saddle
            when: fight starts
            effects: {to: master, buff: riding, rides: true, movement: long, eases: {attacks: 1}, asset: true}
Move Metal:
  # Ruling: a held weapon is of metal, and so is the armor of one who holds it.
  worth: 2
  sheet:
    abilities:
      - {cost: 1, while: not moving metal, effects: {buff: moving metal}}
      - &pull {name: Move Metal (disarm), damage: 0, range: short, while: moving metal, against: armed,
        effects: disarmed}
      - {<<: *pull, name: Move Metal (push), against: [metal, armed and armored, not huge], effects: knock back}
      - {<<: *pull, name: Move Metal (arm), against: [metal, armed],
        effects: {curse: tugged, hinders: {attacks: 1}, rounds: 1}}
      - {<<: *pull, name: Move Metal (leg), against: [metal, armed],
        effects: {curse: tugged open, hinders: {speed defense: 1}, rounds: 1}}
      - {name: magnetic disruption, damage: 0, area: short, centred: true, while: moving metal, against: machine,
        effects: {curse: disrupted, hinders: {all tasks: 2}, rounds: 1}}
Movement Adaptation:
  # A shape that does not fly can swim already.
  worth: 3
  requires: [Animal Shape]
  improves:
    - {ability: Animal Shape, where: {buff: in animal shape}, add: {then: {buff: newly shaped, rounds: 1}}}
  sheet:
    abilities:
      - name: Movement Adaptation (wings)
        cost: 4
        stat: might
        while: [in animal shape, not flying]
        effects: &wings {to: self, condition: flying, movement: long, lasts_while: in animal shape}
      - name: Movement Adaptation (carrying)
        uses: 1
        range: immediate
        while: in animal shape and flying
        against: [not itself, not big, not carried]
        effects: [{buff: carried, rides: true, movement: long}, {condition: flying, lasts_while: carried}]
    triggers:
      - {when: turn ends, while: [newly shaped, not flying], cost: 4, stat: might, optional: true, effects: *wings}
  if:
    - {has: Bigger Animal Shape, then: {improves: [{ability: Movement Adaptation, where: {uses: 1}, set: {uses: 3}}]}}
Moving Like Water:
  worth: 4
  sheet: {triggers: [{when: fight starts, cost: 3, stat: speed, effects: {buff: flowing, late_block: hindered}}]}
Multiple Quarries:
  worth: 2
  requires: [Quarry]
  sheet:
    abilities:
      - &several
        name: Quarry (two at once)
        cost: 4
        targets: 2
        damage: 0
        target: foe
        range: very long
        automatic: true
        while: not hunting
        against: [seen, not its quarry]
        effects:
          - {curse: quarry}
          - {to: self, buff: hunting, eases: {attacks: 1, defense: 1}, asset: true,
            counts: {against: [its quarry, alone]}}
      - {<<: *several, name: Quarry (three at once), cost: 6, targets: 3}
      - {<<: *several, name: Quarry (four at once), cost: 8, targets: 4}
Muscles of Iron:
  # A defense is an extra action, so it counts.
  worth: 4
  sheet:
    triggers:
      - when: fight starts
        cost: 2
        stat: might
        effects:
          buff: iron-muscled
          eases: {might tasks: 1}
          counts: {tasks: [block, might defense, smashing, escaping, jumping, climbing, swimming, carrying]}
Mystic Flurry: {worth: 3, bonuses: [{to: unarmed, extra_damage: 1}]}
Mystic Hand:
  worth: 5
  bonuses: [{to: unarmed, extra_damage: 1}]
  sheet:
    triggers:
      - {when: would be wounded, while: [not asleep, not paralyzed], cost: 3, stat: speed, once_a_round: true,
        optional: true, effects: {soften: 1}}
Mystic Step:
  worth: 3
  sheet:
    abilities:
      - &step
        cost: 4
        stat: speed
        timing: first
        effects: [&in {move: toward foes, distance: long, teleport: true, leap: true}, &blow {buff: stepping in,
          rounds: 1, until: attacks}]
      - {<<: *step, name: Mystic Step (away), effects: {<<: *in, move: away from foes}}
      - {<<: *step, name: Mystic Step (unseen), cost: 7, effort: 1, effects: [{<<: *in, leap: false}, *blow]}
  moves: [{name: blow out of nowhere, with: unarmed, free: true, while: stepping in}]
