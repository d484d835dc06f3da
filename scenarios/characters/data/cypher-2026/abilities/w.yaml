Walk Through Walls:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, timing: last, effects: &through {move: toward foes, distance: immediate, teleport: true}}
      - {name: Walk Through Walls (away), cost: 2, timing: last, effects: {<<: *through, move: away from foes}}
  unmodelled: [any barrier takes one round whatever its level, even one of energy]
Wall of Bones:
  # One who passes through takes both.
  worth: 4
  sheet:
    abilities:
      - {cost: 5, damage: 0, target: foe, range: short, automatic: true,
         effects: {zone: wall of bones, level: 5, blocks: movement,
                   inside: {damage: 5, type: necrotic}, crossing: {damage: 5, type: necrotic}}}
  unmodelled: [only its inner side does harm]
Wall of Lightning:
  # One who passes through takes both.
  worth: 5
  sheet:
    abilities:
      - {cost: 8, damage: 0, target: foe, range: short, automatic: true,
         effects: {zone: wall of lightning, level: 7, blocks: movement,
                   inside: {damage: 10, type: electricity}, crossing: {damage: 10, type: electricity}}}
  unmodelled: [only its inner side does harm]
Warm Air:
  # A fall deals a point for each 10 feet.
  worth: 0
  improves: [{ability: Shroud of Flame, where: {buff: shrouded}, add: {resist: {falling: 1}}}]
Wasteland Healer:
  worth: 1
  unmodelled: [""]
Weapon Master:
  worth: 4
  repeats: true
  options: weapon class
  practiced: [$choice]
  bonuses: [{to: $choice, extra_damage: 1}]
Weapon Switch:
  worth: 3
  sheet:
    abilities:
      - {free: true, uses: 1, per: rest, while: armed,
         effects: {buff: dazzling with weapons, eases: {attacks: 2}, until: attacks}}
Weaponization:
  worth: 3
  options:
    blade: {weapons: [&implant {name: built-in blade, weight: medium, kind: slashing, held: false, practiced: true,
                                is: implant}]}
    pistol: {weapons: [&gun {name: built-in pistol, weight: medium, range: long, held: false, practiced: true,
                             is: implant gun guns projectile}]}
    spike: {weapons: [{<<: *implant, name: built-in spike, kind: stabbing}]}
    club: {weapons: [{<<: *implant, name: built-in club, kind: crushing}]}
    razor: {weapons: [{<<: *implant, name: built-in razor, weight: light}]}
    dagger: {weapons: [{<<: *implant, name: built-in dagger, weight: light, kind: stabbing}]}
    cosh: {weapons: [{<<: *implant, name: built-in cosh, weight: light, kind: crushing}]}
    derringer: {weapons: [{<<: *gun, name: built-in derringer, weight: light, range: short}]}
    multitool:
  skills: {implant: trained}
Weave an Iron Wall:
  worth: 2
  sheet:
    abilities:
      - cost: 5
        stat: might
        or_stat: speed
        target: self
        while: armed
        effects:
          zone: wall of iron
          catches: foes
          concentration: true
          crossing:
            - {damage: 10}
            - {task: {stat: might, difficulty: their level, skill: melee attacks}, knock_back: true}
When the Deal Bombs:
  worth: 0
  unmodelled: [""]
Wider Use:
  worth: 4
  early_focus_ability: 2
Wild Affinity:
  worth: 1
  sheet:
    triggers:
      - when: fight starts
        while: in the wilderness
        effects: {to: foes, range: very long, against: [animal, not supernatural, not summoned, not controlled],
                  curse: at peace with it, bars: attacks on its cause, until: attacked}
Wild Camouflage:
  worth: 1
  sheet:
    abilities:
      - {cost: 4, while: in the wilderness,
         effects: {buff: camouflaged, eases: {dodge: 2, stealth: 2}, asset: true, until: [attacks, uses]}}
Wilderness Awareness:
Wilderness Encouragement:
  worth: 4
  sheet:
    abilities:
      - <<: &cheer {cost: 3, range: short, against: [speaking, not deafened, not heartened]}
        effects: [{mend: moderate}, &heartened {buff: heartened, until: rests, injury: true}]
      - {<<: *cheer, name: Wilderness Encouragement (recovery), effects: [{recover: true}, *heartened]}
Wilderness Experience:
  worth: 2
  sheet:
    immune: [natural disease]
    conditions: [{buff: used to venom, eases: {defense: 1}, counts: {only: poison}, lessens: 1, only: poison}]
    triggers:
      - {when: fight starts, while: in the wilderness,
         effects: {buff: sure of foot, grants: [surefooted, weatherproof]}}
Wilderness Survival:
Will of a Leader:
  worth: 1
  unmodelled: [""]
Willing Sacrifice:
  worth: 1
  sheet:
    abilities:
      - {range: immediate, against: not itself, effects: {buff: under protection, rounds: 1}}
    triggers:
      - name: sacrifice
        when: ally would be hit
        unless: area
        against: its under protection
        effects:
          - cancel
          - {to: self, buff: braced for it, lessens: 1, rounds: 1}
          - {to: self, damage: as dealt, remove: braced for it}
          - {to: self, damage: minor wound}
  unmodelled: [a blow that is taken loses its kind and its other effects, attacks that are drawn]
Wings:
  worth: 3
  sheet:
    abilities:
      - &wings {cost: 4, stat: might, effects: {condition: flying, movement: long}}
      - &carry
        name: Wings (carrying)
        range: immediate
        while: [flying, not carrying an ally]
        against: [not itself, not big, not flying]
        effects:
          - {buff: carried aloft, rides: true, movement: none, lasts_while: near}
          - {condition: flying, lasts_while: carried aloft}
          - {to: self, buff: carrying an ally, lasts_while: by carried aloft}
      - {name: Wings (setting down), free: true, while: carrying an ally, effects: {to: allies, remove: carried aloft}}
  if:
    - has: Beast Form
      then: {sheet: {abilities: [{<<: *wings, name: Wings (as a beast), free: true, while: in beast form}]}}
    - has: Bigger Beast Form
      then:
        sheet:
          abilities: [{<<: *carry, name: Wings (carrying another), while: in beast form and carrying an ally, uses: 2}]
Wings of Fire:
  worth: 3
  if:
    - has: Shroud of Flame
      then:
        sheet:
          abilities:
            - {cost: 4, while: shrouded, effects: {condition: flying, movement: immediate, lasts_while: shrouded}}
            - {name: Wings of Fire (landing), free: true, while: shrouded and flying, effects: {remove: flying}}
Winning Smile:
Winter Gauntlets:
  worth: 5
  requires: [Frost Bolt]
  improves:
    - ability: Frost Bolt
      in: attacks
      add:
        damage: 3
        effects: &grip {curse: gripped by ice, tags: cold, movement: none, hinders: {might tasks: 1, speed tasks: 1},
                        escape_takes_action: true}
    - ability: Frost Bolt
      where: {buff: frost-handed}
      add:
        extra_damage: 3
        triggers: [{name: freezing blow, when: hits, only: [weapon, unarmed], effects: *grip}]
    - {ability: Ice Armor, in: weapons, add: {effects: *grip}}
Winter's Grip:
  worth: 3
  sheet:
    abilities:
      - &grip
        cost: 3
        damage: 0
        type: cold
        range: short
        effects: {curse: gripped by ice, tags: cold, movement: none, hinders: {might tasks: 1, speed tasks: 1},
                  escape_takes_action: true}
      - {<<: *grip, name: Winter's Grip (biting), cost: 6, effort: 1, damage: 3}
  if:
    - has: Ice Armor
      then:
        sheet:
          abilities:
            - &touch {<<: *grip, name: Winter's Grip (touch), range: immediate, eased: 1, damage: 2, while: ice-clad}
            - {<<: *touch, name: Winter's Grip (biting touch), cost: 6, effort: 1, damage: 5}
Wireless Interface:
Wizard's Cunning:
  worth: 1
  sheet:
    abilities:
      - <<: &cunning {cost: 2, range: short, timing: last}
        damage: 0
        automatic: true
        effects: &undo {to: target, task: {stat: intellect, difficulty: its level, skill: lore}, dispel: magic,
                        at_most: 1}
      - {<<: *cunning, name: Wizard's Cunning (on an ally), effects: *undo}
      - {<<: *cunning, name: Wizard's Cunning (a harmful trick), damage: 2, tags: magic}
  unmodelled: [the first roll to make the magic out, other small tricks]
Word of Death:
  worth: 5
  sheet: {attacks: [{cost: 6, stat: intellect, damage: 10, tags: magic, range: short}]}
Wounded Fury-v1:
  worth: 4
  sheet:
    abilities:
      1:
        - <<: &fury {free: true, while: [3 moderate wounds, a major wound], shares: wounded fury}
          effects: &aim {buff: in a wounded fury, eases: {attacks: 1}, rounds: 1, until: attacks}
        - <<: *fury
          name: Wounded Fury (damage)
          effects:
            - &all {buff: hitting in fury, extra_damage: 2, rounds: 1, until: attacks}
            - &one {<<: *all, buff: hitting one in fury, extra_damage: 1, only: single target}
      3:
        - {<<: *fury, effects: {<<: *aim, eases: {attacks: 2}}}
        - {<<: *fury, name: Wounded Fury (both), effects: [*aim, *all, *one]}
        - {<<: *fury, name: Wounded Fury (damage), effects: [{<<: *all, extra_damage: 4}, {<<: *one, extra_damage: 2}]}
Wounded Fury-v2:
  like: Wounded Fury-v1
Wounded Fury-v3:
  worth: 4
  sheet:
    abilities:
      - <<: &fury {free: true, while: [3 moderate wounds, a major wound], shares: wounded fury}
        name: Wounded Fury (both)
        effects:
          - &aim {buff: in a wounded fury, eases: {attacks: 1}, rounds: 1, until: attacks}
          - &all {buff: hitting in fury, extra_damage: 2, rounds: 1, until: attacks}
          - &one {<<: *all, buff: hitting one in fury, extra_damage: 1, only: single target}
      - {<<: *fury, effects: {<<: *aim, eases: {attacks: 2}}}
      - {<<: *fury, name: Wounded Fury (damage), effects: [{<<: *all, extra_damage: 4}, {<<: *one, extra_damage: 2}]}
Wraith Cloak:
  worth: 4
  sheet:
    triggers:
      - {when: fight starts, cost: 4, effects: {buff: cloaked by a wraith, eases: {stealth: 1}}}
      - {name: the wraith's touch, when: is attacked, only: melee, while: cloaked by a wraith, effects: {damage: 4}}
