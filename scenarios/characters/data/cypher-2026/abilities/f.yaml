Fantastic Armament:
  worth: 5
  casts: {low: 3, medium: 5}
  options:
    melee:
      weapons: [{name: fantastic blade, weight: medium, damage: 6, kind: slashing, practiced: true, is: main}]
    ranged:
      weapons: [{name: fantastic bow, weight: medium, damage: 6, range: long, practiced: true, is: main}]
Fantastic Vehicle: {worth: 2, casts: {low: 3, medium: 5}, unmodelled: [riding in it]}
Fast Kill:
  # A miss does not waste it, and the wait runs from the hit.
  worth: 5
  sheet:
    abilities:
      - {cost: 2, stat: might, or_stat: speed, free: true, recharge: 1,
         while: [not going for the kill, not spent from a fast kill],
         effects: {buff: going for the kill, extra_damage: 4, only: single target, until: hits,
                   afterwards: {buff: spent from a fast kill, rounds: 2}}}
Fast Talk:
Faster Phase: {worth: 1, improves: [{ability: Walk Through Walls, set: {timing: usual}}]}
Fearsome Reputation:
  worth: 4
  sheet:
    abilities:
      - cost: 3
        or_stat: might
        damage: 0
        defense: intellect
        area: long
        centred: true
        against: [speaking, not deafened]
        effects: {curse: cowed, hinders: {attacks: 1, defense: 1}, counts: {against: its cause}}
Feat of Strength:
  worth: 3
  bonuses: [{to: main melee}]
  sheet:
    triggers:
      - &feat
        when: hits
        only: melee
        unless: power
        cost: 1
        stat: might
        once_a_round: true
        shares: showing strength
        effects:
          {to: allies, range: long, targets: 1, pick: strongest, against: [watching, not itself, not awed],
           buff: awed, eases: {all tasks: 1}, until: used}
      - <<: *feat
        name: Feat of Strength (daunt)
        effects:
          {to: foes, range: long, targets: 1, pick: strongest, against: [watching, not daunted], curse: daunted,
           hinders: {attacks: 1}, until: used, rounds: 1}
Feint:
  worth: 1
  sheet:
    abilities:
      - cost: 2
        stat: speed
        damage: 0
        automatic: true
        effects:
          - {curse: misled, exposed: 4, counts: {against: its cause, only: melee}, rounds: 2, until: used}
          - {buff: feinting, eases: {melee attacks: 1}, asset: true, counts: {against: its misled}, rounds: 2,
             until: acts}
Fence Out Evil:
  worth: 2
  sheet:
    abilities:
      - cost: 6
        effects:
          to: self
          zone: fence of light
          area: short
          inside: {against: [undead, demon], damage: 3, type: holy, ignores_armor: true, curse: fenced in, rounds: 2}
      - {name: Fence Out Evil (rebuke), damage: 0, range: long, defense: intellect, against: its fenced in,
         effects: {condition: controlled, rounds: fight}}
Ferocious When Cornered:
  # The Effort goes on the roll or on the damage.
  worth: 4
  sheet:
    abilities:
      - &cornered
        free: true
        shares: ferocity
        while: [3 minor wounds, 2 moderate wounds, a major wound]
        effects: {buff: ferocious, eases: {attacks: {1: 1, 3: 2}}, until: used, rounds: 1}
      - <<: *cornered
        name: Ferocious When Cornered (damage)
        effects: {buff: ferocious, extra_damage: {1: 3, 3: 6}, only: single target, until: used, rounds: 1}
Field of Stones:
  worth: 1
  sheet:
    abilities:
      - while: [in the wilderness, not hidden]
        target: self
        effects:
          - {buff: still as stone, eases: {stealth: 2}, rounds: 1}
          - to: foes
            range: very long
            targets: 1
            pick: strongest
            then: {to: self, task: {stat: speed, skill: stealth, difficulty: their level}, condition: hidden}
  unmodelled: [the least roll that rocky ground gives]
Fiery Hand of Doom:
  # The hand can move and attack only in the action that its maker gives it.
  worth: 1
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - cost: 3
        while: shrouded
        effects:
          summon:
            name: Fiery hand
            level: 3
            flying: true
            movement: none
            conditions: [{buff: a fiery hand}]
            attacks:
              - {name: burning blow, damage: 4, tags: fire, while: directed}
              - {name: burning grip, damage: 0, while: [directed, not holding], effects: held}
      - name: Fiery Hand of Doom (direct)
        range: long
        against: a fiery hand and its follower
        effects: {buff: directed, movement: long, until: acts, extra_action: true}
Final Defiance:
  # The fatal wound is lifted, though it still hinders, and is put back unless some healing comes first.
  worth: 3
  improves: [{ability: Not Dead Yet, in: triggers, where: {when: dies}, set: {while: past defiance and dead}}]
  sheet:
    triggers:
      - name: defiance kept up
        when: dies
        while: dead and defiant
        effects:
          - &rise {to: self, mend: major, raises: true}
          - &defy
            buff: defiant
            hinders: {all tasks: 2}
            until: healed
            each_round:
              against: not just fallen
              then:
                task: {stat: might, difficulty: 5}
                otherwise: [{remove: defiant}, {buff: past defiance, rounds: 1}, {steps_down: 1}]
      - {when: dies, while: [dead, not past defiance], effects: [*rise, {buff: just fallen, rounds: 2}, *defy]}
Find Motivation:
  # An attack has the level of whoever makes it.
  worth: 2
  sheet:
    triggers:
      - &ignore {when: would be hit, only: [against intellect, psychic], cost: 3, optional: true,
         effects: {to: target, up_to_level: 4, cancel: true}}
      - {<<: *ignore, name: Find Motivation (with Effort), cost: $effort*2+4,
         effects: {to: target, from_level: 5, up_to_level: $effort+4, cancel: true}}
      - &shake {name: Find Motivation (shake off), when: is afflicted, only: &mental [influence, against intellect],
         cost: 3, optional: true, effects: {to: self, dispel: *mental, of_level: 4, at_most: 1}}
      - {<<: *shake, name: Find Motivation (shake off with Effort), cost: $effort*2+4,
         effects: {to: self, dispel: *mental, of_level: $effort+4, at_most: 1}}
  unmodelled: [ignoring damage to the mind that is no attack of its own]
Find the Way:
Fire Servant:
  # It keeps to one standing order, to attack.
  worth: 4
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - cost: 6
        while: shrouded
        effects:
          summon:
            {name: Fire servant, level: 5, armor: 1, nature: construct, temperament: mindless,
             attacks: [{name: burning bash, damage: 6, tags: fire}]}
Fire Tendrils:
  worth: 4
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - {cost: 5, while: [shrouded, not wreathed in tendrils], effects: {buff: wreathed in tendrils}}
      - &lash {name: one tendril, damage: 3, type: fire, while: wreathed in tendrils}
      - {<<: *lash, name: tendrils lash, also: [one tendril, one tendril], separate: true}
Fireball:
  worth: 4
  sheet:
    attacks:
      - {cost: 4, stat: intellect, damage: 3, miss_damage: 1, type: fire, range: long, area: true, friendly_fire: true,
         catches_user: true}
Fitting In:
Flamboyant Boast:
  worth: 2
  sheet:
    abilities:
      - cost: 1
        free: true
        effects:
          buff: boasting
          until: acts
          triggers:
            - name: boast made good
              when: hits
              once_a_round: true
              effects: {from_level: 4, then: {to: foes, range: long, against: watching, condition: dazed}}
            - {name: empty boast, when: misses, effects: {buff: shown up, hinders: {attacks: 1, taunting: 1}}}
  unmodelled: [the only deed that impresses is a hit on a foe of level 4 or more]
Flamboyant Swordplay:
  worth: 4
  moves:
    - {with: melee, cost: 1, stat: speed, timing: usual, intrusion_range: 3, extra_damage: 2}
    - {with: melee, name: Flamboyant Swordplay (disarm), cost: 1, stat: speed, extra_damage: -1, against: armed,
       timing: usual, intrusion_range: 3, effects: disarmed}
Flameblade:
  # Moving the flame takes no action, so it is on whatever weapon strikes.
  worth: 3
  requires: [Shroud of Flame]
  sheet:
    triggers:
      - &alight
        when: fight starts
        while: shrouded
        cost: 2
        effects: {buff: armed with flame, extra_damage: 1, only: [weapon, unarmed]}
      - {<<: *alight, name: Flameblade (later), when: turn starts}
Flash Across the Miles:
  worth: 1
  sheet:
    abilities:
      - {cost: 6, while: outdoors, effects: &in {move: toward foes, distance: very long, teleport: true}}
      - {name: Flash Across the Miles (away), cost: 6, while: outdoors,
         effects: &out {move: away from foes, distance: very long, teleport: true}}
      # Indoors, the bolt needs an open way.
      - {name: Flash Across the Miles (indoors), cost: 9, effort: 1, while: not outdoors,
         effects: {<<: *in, teleport: false, leap: true}}
      - {name: Flash Across the Miles (away indoors), cost: 9, effort: 1, while: not outdoors,
         effects: {<<: *out, teleport: false, leap: true}}
Fleet of Foot:
  worth: 3
  sheet:
    abilities:
      - &dart {cost: 1, stat: speed, free: true, shares: fleet, effects: {move: toward foes}}
      - {<<: *dart, name: Fleet of Foot (away), effects: {move: away from foes}}
      - {<<: *dart, name: Fleet of Foot (far), cost: 4, effort: 1, effects: {move: toward foes, distance: long}}
      - {<<: *dart, name: Fleet of Foot (far away), cost: 4, effort: 1, effects: {move: away from foes, distance: long}}
Flex Skill:
  worth: 1
  trained: false
  options: [initiative, escaping, healing, guarding, taunting, drawing attacks, stealth]
  skills: {$choice: trained}
Flight Not Fight:
  worth: 1
  sheet:
    triggers:
      - {when: moves, while: not stopped to fight, effects: {buff: making off, eases: {dodge: 1}, rounds: 1}}
      # A move that follows an attack is not all that it does.
      - &stop {name: stop to fight, when: hits, while: not acting last, effects: {buff: stopped to fight, rounds: 1}}
      - {<<: *stop, name: stop to fight (miss), when: misses}
Flurry:
  worth: 4
  sheet:
    attacks:
      - <<: &blow {weight: light, kind: crushing, held: false, is: unarmed}
        cost: 2
        stat: speed
        only_stat: true
        timing: usual
        also: {1: [quick blow], 3: [quick blow, quick blow]}
        separate: true
      - {<<: *blow, name: quick blow}
Foil Danger:
  worth: 2
  sheet:
    abilities:
      - cost: 2
        damage: 0
        automatic: true
        effects: {task: {stat: intellect, difficulty: their level}, curse: foiled, bars: attacks, rounds: 1}
  unmodelled: [it stops all of a foe's attacks and not just one, foiling a trap or a hazard]
Font of Healing:
  # The stun is the action that the touch takes.
  worth: 3
  sheet:
    auras:
      - to: allies
        effects:
          against: [not itself, not npc, not unhurt, not at the font, not healed at the font]
          buff: at the font
          lasts_while: [near, not healed at the font]
          triggers:
            - &touch
              name: touch of the font (major wound)
              when: turn starts
              while: [a major wound, not healed at the font, not stunned]
              optional: true
              cost: 5
              effects:
                - {to: self, mend: major}
                - &done {to: self, buff: healed at the font, injury: true, then: stunned}
            - {<<: *touch, name: touch of the font (moderate wound), cost: 2,
               while: [a moderate wound, not healed at the font, not stunned],
               effects: [{to: self, mend: moderate}, *done]}
            - {<<: *touch, name: touch of the font (minor wounds), cost: 2,
               while: [a minor wound, not healed at the font, not stunned],
               effects: [{to: self, mend: minor, count: 2}, *done]}
Font of Recovery:
  # The stun is the action that the touch takes.
  worth: 1
  sheet:
    auras:
      - to: allies
        effects:
          against: [not itself, not npc, not by the font, not restored at the font]
          buff: by the font
          lasts_while: [near, not restored at the font]
          triggers:
            - &touch
              name: touch of the font (Might)
              when: turn starts
              while: [not restored at the font, not stunned]
              optional: true
              cost: 1
              effects:
                - {heal: 1d6, pool: might}
                - &done {to: self, buff: restored at the font, injury: true, then: stunned}
            - {<<: *touch, name: touch of the font (Speed), effects: [{heal: 1d6, pool: speed}, *done]}
Frenzy:
  worth: 4
  sheet:
    abilities:
      - {cost: 1, free: true, while: not frenzied,
         effects: &frenzy {to: self, buff: frenzied, edge: {might: 1, speed: 1}, bars: intellect}}
      - name: Frenzy (against one foe)
        cost: 4
        effort: 1
        free: true
        damage: 0
        range: long
        automatic: true
        while: not frenzied
        effects: [{curse: singled out, hinders: {defense: 1}, counts: {against: not its cause}}, *frenzy]
      - {name: Frenzy (end it), free: true, while: frenzied, effects: {remove: frenzied}}
Friend to Intelligent Machines:
  worth: 1
  sheet:
    conditions:
      - {buff: trusted by machines, eases: {attacks: 1}, asset: true,
         counts: {only: influence, against: [machine, not mindless, not its betrayed]}}
    triggers:
      - &betray {when: hits, only: influence, against: [machine, not mindless], effects: {curse: betrayed}}
      - {<<: *betray, name: Friend to Intelligent Machines (miss), when: misses}
Friend to Small Creatures:
  # They beset one foe at a time. As an ally, they give an asset each round.
  worth: 3
  sheet:
    abilities:
      - &swarm
        cost: 1
        damage: 0
        range: short
        automatic: true
        while: not on a starship
        effects:
          task: &call {stat: intellect, difficulty: 2}
          then: [&recall {to: foes, range: very long, remove: swarmed}, {curse: swarmed, hinders: {attacks: 1}}]
      - <<: *swarm
        name: Friend to Small Creatures (defenses)
        effects: {task: *call, then: [*recall, {curse: swarmed, hinders: {defense: 1}}]}
      - name: Friend to Small Creatures (ally)
        cost: 4
        effort: 1
        while: [not on a starship, not attended by a swarm]
        effects:
          task: *call
          buff: attended by a swarm
          each_round: {buff: helped by a swarm, eases: {attacks: 1}, asset: true, until: used}
  unmodelled: [calming small creatures that are foes]
From the Shadows:
  worth: 2
  sheet: {conditions: [{buff: an ambusher, extra_damage: 3, counts: {against: surprised}}]}
Frost Bolt:
  worth: 4
  requires: [Ice Armor]
  sheet:
    attacks: [{cost: 3, stat: intellect, damage: 4, type: cold, range: short}]
    abilities:
      - {name: Frost Bolt (colder hands), cost: 3, while: ice-clad,
         effects: {buff: frost-handed, extra_damage: 2, only: [weapon, unarmed]}}
Fury:
  worth: 3
  bonuses: [{to: main melee}]
  sheet: {abilities: [{cost: 3, stat: might, effects: {buff: furious, extra_damage: 2, only: melee}}]}
Fusion:
  worth: 1
  improves: [{ability: manifest cyphers, set: {timing: first}}]
  unmodelled: [fusing artifacts]
