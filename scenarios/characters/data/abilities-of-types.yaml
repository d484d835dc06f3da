# A bonus that changes nothing tells the builder which characters an ability suits. Whatever is neither
# a beast nor mindless is taken to understand speech. Ten minutes are 100 rounds.
Absorb Energy: {unmodelled: [""]}
Accelerate:
  worth: 3
  sheet:
    abilities:
      - cost: 4
        range: immediate
        effects: {buff: accelerated, eases: {speed defense: 1, initiative: 1}, asset: true, rounds: 100}
  unmodelled: [Effort for more targets]
Adaptation:
  worth: 2
  sheet: {immune: [disease, suffocating]}
  unmodelled: [safety from gas and background radiation, comfort in a hot or cold place]
Adroit Cypher Use: {worth: 2, cypher_limit: 4}
Again and Again:
  worth: 4
  sheet:
    triggers:
      - when: turn ends
        while: [engaged, not stunned, not paralyzed, not asleep]
        cost: 8
        stat: speed
        effects: {to: foes, targets: 1, strike: true}
      # Only a hit shows that it has something to shoot with.
      - name: Again and Again (ranged)
        when: hits
        only: ranged
        while: not engaged
        once_a_round: true
        cost: 8
        stat: speed
        effects: {to: foes, range: long, targets: 1, strike: true}
  unmodelled: [any action but a plain attack]
Amazing Effort:
# It takes a minute to tell, which the start of a fight does not allow.
Anecdote: {unmodelled: [""]}
Anticipate Attack:
  worth: 3
  sheet: {abilities: [{cost: 4, effects: {buff: anticipating, eases: {speed defense: 1}, rounds: minute}}]}
Arc Spray:
  worth: 3
  moves: [{with: rapid, cost: 3, stat: speed, targets: 3, hindered: 1}]
  unmodelled: [the need for the targets to stand together]
Assume Control:
  worth: 3
  sheet:
    abilities:
      # A foe that has had a turn counts as studied.
      - cost: 6
        damage: 0
        type: intellect
        defense: intellect
        range: short
        against: not yet to act
        up_to_level: 2
        effort_raises_level: true
        effects: {condition: controlled, tags: psychic, rounds: 100}
  unmodelled: [any order but to turn on its allies]
Babel:
Bash:
  worth: 3
  moves: [{with: melee, extra_damage: -1, cost: 1, stat: might, effects: dazed}]
Basic Follower: {worth: 3, repeats: true, sheet: {followers: [{name: Basic follower, level: $growth+2}]}}
Battle Management:
  worth: 4
  sheet:
    abilities:
      # Paid for each round, which Edge all but covers by this tier.
      - cost: 4
        while: not alone
        effects:
          - {to: allies, against: not itself, range: short,
             buff: directed, eases: {attacks: 1, defense: 1}, rounds: 1}
Blend In:
  sheet:
    abilities:
      - cost: 4
        effects: {buff: blending in, eases: {speed defense: 2}, training: true, rounds: minute, until: attacks}
  unmodelled: [being overlooked, ending on a deed that is no attack, resuming for free]
Block:
  sheet:
    abilities:
      - {cost: 3, stat: speed, effects: {buff: blocking, resist: {melee: all}, rounds: minute, until: attacked}}
  unmodelled: [stopping the blow's other effects, outlasting a ranged attack]
Calm Stranger: {unmodelled: [""]}
Capable Warrior: {worth: 5, bonuses: [{to: any, extra_damage: 1}]}
Combat Prowess: {worth: 5, options: reach, bonuses: [{to: [$choice weapon, $choice unarmed], extra_damage: 1}]}
Concussion:
  worth: 4
  sheet: {abilities: [{cost: 7, damage: 5, miss_damage: 1, range: long, area: short, friendly_fire: true}]}
  unmodelled: [harm to a user who stands in the blast]
Confounding Banter:
  sheet:
    abilities:
      - cost: 4
        damage: 0
        type: intellect
        defense: intellect
        power: false
        stat: intellect
        only_stat: true
        effects: {to: self, buff: bantering, eases: {defense: 1}, rounds: 2, until: attacked}
  unmodelled: [telling that foe's attack from another's]
Conjuration:
  worth: 5
  sheet:
    abilities:
      - cost: 7
        uses: 3
        effects:
          summon:
            name: Conjured creature
            level: 5
            triggers:
              - {name: conjured, when: fight starts, effects: {buff: conjured, rounds: minute}}
              - {name: goes home, when: turn starts, while: not conjured, effects: {leave: yields}}
  unmodelled: [more than three in a fight, the creature's own powers]
Control the Field:
  moves: [{with: melee, extra_damage: -1, cost: 1, stat: might, effects: knock back}]
  unmodelled: [moving the foe on a miss]
Control Weather:
  worth: 2
  sheet:
    abilities:
      - {cost: 10, effects: {buff: ruling the weather, rounds: 100}}
      - {name: storm strike, while: ruling the weather, damage: 6, type: electricity, range: very long}
  unmodelled: [the need for open sky, weather other than lightning]
Controlled Fall: {sheet: {resist: {falling: half}}, unmodelled: [its roll and the need for a wall]}
Countermeasures:
  worth: 1
  sheet:
    abilities:
      - {cost: 4, range: immediate, effects: {remove: [asleep, blinded, controlled, frightened, paralyzed, curses]}}
  unmodelled: [ending a foe's buffs, use as a defense, use on devices, the limit of one effect]
Create:
Crowd Control:
  worth: 3
  sheet:
    abilities:
      - cost: 6
        damage: 0
        type: intellect
        defense: intellect
        range: short
        targets: 5
        up_to_level: 2
        effort_raises_level: true
        effects: {condition: stunned, tags: psychic, rounds: minute}
  unmodelled: [any order but to stand still, Effort for more targets]
Crushing Blow:
  worth: 3
  # The cost includes the level of Effort on the roll that it calls for. These are the weapons for both hands.
  moves: [{with: [heavy melee, staff, spear, unarmed], cost: 5, stat: might, effort: 1, eased: 1, extra_damage: 3}]
  if_shield: {unmodelled: [the need to put the shield aside]}
Curious:
  worth: 1
  sheet:
    triggers:
      # One level of Effort bought and one free.
      - {when: fight starts, cost: 3, stat: speed, effects: {buff: curious, eases: {initiative: 2}, rounds: 1}}
  unmodelled: [ground that it knows, that Effort's part in the limit and its cost in armor]
Cutting Light:
  worth: 2
  sheet: {attacks: [{damage: 5, type: energy, stat: intellect, cost: 2}]}
  unmodelled: [cutting through objects]
Danger Instinct: {unmodelled: [""]}
Danger Sense:
  worth: 3
  sheet:
    triggers:
      - {when: fight starts, cost: 1, stat: speed, effects: {buff: sensing danger, eases: {initiative: 1}, rounds: 1}}
Deadly Aim:
  worth: 3
  bonuses: [{to: main ranged}]
  sheet:
    abilities: [{cost: 3, stat: speed, effects: {buff: aiming well, extra_damage: 2, only: ranged, rounds: minute}}]
Death Touch:
  worth: 2
  sheet:
    abilities:
      - {cost: 6, damage: 0, against: npc, up_to_level: 3, effects: {steps_down: 3}}
      - {name: Death Touch (on a PC), cost: 6, damage: 0, against: not npc, effects: {steps_down: 1}}
Decipher:
Demeanor of Command:
Discerning Mind:
  worth: 3
  sheet:
    resist: {intellect: 3}
    conditions: [{buff: discerning, evades: {fear: 1, charm: 1}}]
  unmodelled: [defense against any influence but fear and control]
Discipline of Watchfulness:
  worth: 1
  sheet:
    triggers:
      - when: fight starts
        while: not alone
        cost: 7
        effects:
          - {to: allies, against: not itself, range: very long,
             buff: drilled, eases: {initiative: 1}, rounds: 1}
  unmodelled: [paying only once a day]
Disincentivize:
  worth: 5
  sheet:
    triggers:
      - when: turn starts
        while: [not stunned, not paralyzed, not asleep, not frightened, not controlled]
        cost: 1
        effects:
          to: foes
          range: short
          against: [not beast, not mindless, not deafened]
          defense: intellect
          curse: discouraged
          hinders: {attacks: 1}  # an NPC's defense is no action
          rounds: 1
  unmodelled: [actions other than attacks, the need for a common language]
Distortion:
  worth: 3
  sheet:
    abilities:
      - {cost: 2, range: short, effects: {buff: distorted, eases: {speed defense: 1}, asset: true, rounds: minute}}
Dust to Dust: {unmodelled: [""]}
Earthquake:
  worth: 1
  sheet:
    abilities:
      - cost: 7
        stat: might
        damage: 0
        automatic: true
        range: very long
        area: short
        friendly_fire: true
        against: not flying
        # An action stands for walking out of it.
        effects: {curse: in the quake, each_round: {damage: 3}, rounds: 50, escape_takes_action: true}
  unmodelled: [entering the area, falling rubble, harm to a user who stands in it]
Enable Others:
  worth: 3
  sheet:
    triggers:
      # One neighbour's next attack. The task must be physical, so a power gets no help.
      - when: turn ends
        while: [not stunned, not paralyzed, not asleep, not frightened, not controlled]
        effects:
          to: allies
          against: not itself
          targets: 1
          buff: enabled
          eases: {light weapons: 1, medium weapons: 1, heavy weapons: 1}
          asset: true
          rounds: 1
          until: attacks
  unmodelled: [tasks other than a PC's weapon attack, the helper's own skill, the limit of one helper]
Encouragement:
  worth: 4
  sheet:
    abilities:
      # Paid for each round, which a point of Edge covers.
      - name: Encouragement (attack)
        cost: 1
        while: not alone
        effects:
          - {to: allies, against: not itself, range: short,
             buff: encouraged to attack, eases: {attacks: 1}, rounds: 1}
      - name: Encouragement (defense)
        cost: 1
        while: not alone
        effects:
          - {to: allies, against: not itself, range: short,
             buff: encouraged to defend, eases: {defense: 1}, rounds: 1}
  unmodelled: [easing other tasks]
Endurance: {unmodelled: [""]}
Energy Protection:
  worth: 2
  options: [fire, cold, electricity, energy, light, radiation, sonic]
  sheet: {abilities: [{cost: 3, effects: {buff: proof against $choice, resist: {$choice: 10}, rounds: 100}}]}
  unmodelled: [naming the energy anew at each use, the day-long form, Effort for more targets]
Energy Resistance:
  worth: 2
  repeats: true
  options: [fire, cold, electricity, energy, light, radiation, sonic]
  sheet: {resist: {$choice: 5}}
Enthrall:
  worth: 2
  sheet:
    abilities:
      # The curse is what Unexpected Betrayal looks for.
      - cost: 1
        damage: 0
        type: intellect
        defense: intellect
        range: short
        effects: {condition: stunned, tags: psychic, until: attacked, then: {curse: enthralled, rounds: 3}}
  unmodelled: [keeping it up with no new roll]
Erase Memories:
Escape:
  worth: 1
  sheet: {abilities: [{cost: 2, stat: speed, while: held, effects: {remove: held}}]}
  unmodelled: [use while pinned]
Exile:
  worth: 4
  sheet: {abilities: [{cost: 5, damage: 0, effects: {curse: exiled, away: true, rounds: 100}}]}
Experienced Defender: {worth: 5, if_armored: {extra_armor: 1}}
Experienced in Armor: {worth: 4, requires: [Practiced in Armor], armor_practice: 2}
Expert Cypher Use: {worth: 2, cypher_limit: 3}
Expert Follower:
  worth: 4
  repeats: true
  sheet: {followers: [{name: Expert follower, level: $growth+3}]}
  unmodelled: [the tasks at which it is a level better]
Expert Skill: {unmodelled: [""]}
Eye for Detail:
Far Step: {unmodelled: [""]}
Fast Talk:
Feint:
  sheet:
    abilities:
      - cost: 2
        stat: speed
        while: engaged
        effects:
          buff: feinting
          eases: {melee attacks: 1}
          asset: true
          extra_damage: 4
          only: melee
          rounds: 2
          until: attacks
  unmodelled: [the limit to the foe that was misled]
Find the Way:
Finishing Blow:
  worth: 2
  moves: [{with: any, cost: 5, stat: might, extra_damage: 7, against: [prone, stunned, paralyzed, asleep]}]
  unmodelled: [adding it to another ability]
Fire and Ice:
  worth: 3
  sheet:
    abilities:
      - name: Fire and Ice (hot)
        cost: 4
        damage: 3
        type: ambient
        tags: fire
        defense: might
        range: short
        effects:
          curse: overheated
          rounds: 2
          each_round: {defense: might, damage: 3, type: ambient, tags: fire, otherwise: {remove: overheated}}
      - name: Fire and Ice (cold)
        cost: 4
        damage: 3
        type: ambient
        tags: cold
        defense: might
        range: short
        effects:
          curse: chilled
          rounds: 2
          each_round: {defense: might, damage: 3, type: ambient, tags: cold, otherwise: {remove: chilled}}
Flee:
  worth: 4
  sheet:
    abilities:
      - cost: 6
        damage: 0
        type: intellect
        defense: intellect
        area: short
        centred: true
        effects: {condition: frightened, tags: psychic}
Fleet of Foot:
  worth: 3
  sheet: {movement: long}
  moves: [{with: melee, cost: 4, stat: speed, effort: 1, charge: long, hindered: 1}]
  unmodelled: [the point that a plain move costs without Speed Edge, a long move with a ranged attack]
Foil Danger:
  worth: 2
  sheet:
    abilities:
      # The roll is against the foe's level, from which its Might defense differs least often.
      - {cost: 2, stat: intellect, only_stat: true, power: false, damage: 0, defense: might, effects: stunned}
  unmodelled: [the foe moving or turning to another attack, a level that differs from its Might defense, traps]
Force Field Barrier: {unmodelled: [""]}
Foul Aura:
  worth: 1
  sheet:
    abilities:
      - cost: 5
        damage: 0
        type: intellect
        defense: intellect
        area: short
        centred: true
        friendly_fire: true
        against: [not beast, not mindless]
        # An action stands for walking out of it.
        effects:
          {curse: in the foul aura, tags: psychic, hinders: {all tasks: 1}, rounds: fight, escape_takes_action: true}
  unmodelled: [entering the aura]
Free to Move:
  worth: 1
  # Three steps in all, since assets stop at two.
  assets: {escaping: 2}
  skills: {escaping: trained}
  unmodelled: [ignoring terrain]
Fury:
  worth: 3
  bonuses: [{to: main melee}]
  sheet: {abilities: [{cost: 3, stat: might, effects: {buff: furious, extra_damage: 2, only: melee, rounds: minute}}]}
Gather Intelligence:
Grand Deception:
Group Friendship: {unmodelled: [""]}
Hand to Eye:
Hard to Kill: {worth: 5, sheet: {rerolls: [{tasks: defense, once_a_round: true}]}}
Hedge Magic:
Heightened Skills:
  worth: 1
  # The second task is always healing.
  options: [running, initiative, escaping]
  skills: {$choice: trained, healing: trained}
Hemorrhage:
  worth: 2
  moves:
    - with: melee
      cost: 2
      stat: might
      effects: {condition: bleeding, rounds: 1, each_round: {damage: 3, ignores_armor: true}}
  unmodelled: [the foe staunching the wound, Effort for more rounds]
Hover:
  worth: 2
  sheet: {abilities: [{cost: 2, effects: {condition: flying, rounds: 100}}]}
  unmodelled: [drifting while busy]
Ignore the Pain: {worth: 5, sheet: {hardy: true}}
Impart Ideal:
Improved Edge: {worth: 4, options: stat without edge, edge: {$choice: 1}}
Improved Success:
  worth: 2
  # The blow has met the Armor already.
  sheet: {triggers: [{when: hits, rolled: 17, at_least: 1, effects: {damage: 1, ignores_armor: true}}]}
Increased Effects:
  worth: 1
  # Half of the 19s and 20s are 19s, which gain a point.
  sheet: {triggers: [{when: hits, rolled: 19, at_least: 1, effects: {chance: 50, damage: 1, ignores_armor: true}}]}
  unmodelled: [major effects and refunds on a 19, the limit to one stat]
Inspire Aggression:
  worth: 3
  sheet:
    abilities:
      - cost: 2
        range: short
        effects: {against: not itself, buff: aggressive, eases: {melee attacks: 1}, asset: true, rounds: minute}
  unmodelled: [telling a melee attack made with Might from one made with Speed]
Inspire Coordinated Actions:
  worth: 2
  sheet:
    abilities: [{cost: 9, effects: {to: allies, range: long, against: not itself, urge: true}}]
  unmodelled: [any order but a plain attack]
Inspiring Ease:
  worth: 2
  sheet:
    triggers:
      - when: fight starts
        while: not alone
        effects:
          - {to: allies, against: not itself, range: very long,
             buff: at ease, eases: {attacks: 1}, until: attacks}
  unmodelled: [the limit of once a day, any task but the first attack]
Inspiring Success:
  sheet:
    triggers:
      - when: hits
        once_a_round: true
        cost: 6
        effects:
          to: allies
          range: short
          against: [engaged, not itself]
          targets: 1
          buff: following an example
          eases: {attacks: 1}
          asset: true
          rounds: 1
          until: attacks
  unmodelled: [the need for Effort and the chosen stat, tasks other than attacks]
Interaction Skills: {repeats: true}
Investigative Skills: {repeats: true}
Invisibility:
  worth: 2
  sheet:
    abilities:
      # The ability says what being unseen is worth, which is less than the condition gives.
      - {cost: 4, effects: {buff: unseen, eases: {speed defense: 2}, training: true, rounds: 100, until: attacks}}
  unmodelled: [being overlooked, ending on a deed that is no attack, resuming for free]
Jump Attack:
  worth: 1
  # 45% is a bare roll at difficulty 4. The blow has met the Armor already.
  moves: [{with: melee, cost: 5, stat: might, effects: {chance: 45, damage: 3, ignores_armor: true, condition: prone}}]
  unmodelled: [skill and Effort on the jump]
Knowing the Unknown:
Knowledge Skills: {repeats: true}
Lead by Inquiry:
Lunge:
  worth: 4
  moves: [{with: melee, cost: 2, stat: might, hindered: 1, extra_damage: 4}]
Magic Training:
Magnificent Moment:
  worth: 2
  requires: [Seize the Moment]
  sheet:
    triggers:
      - when: is missed
        while: seizing the moment
        effects: {buff: magnificent, eases: {attacks: 1}, rounds: 1, until: attacks}
Master Cypher Use: {worth: 2, cypher_limit: 5}
Mastery in Armor: {worth: 4, requires: [Practiced in Armor], armor_practice: 3}
Mastery With Attacks: {worth: 5, options: weapon class, trained: true, skills: {$choice: trained}}
Mastery With Defense: {worth: 5, repeats: true, options: defense, trained: true, skills: {$choice: trained}}
Matter Cloud:
  worth: 2
  sheet:
    abilities:
      - {cost: 5, effects: {buff: in a matter cloud, eases: {speed defense: 1}, asset: true, rounds: minute}}
      - {name: scouring cloud, while: in a matter cloud, damage: 1, area: true, centred: true, friendly_fire: true}
Mind Control:
  worth: 3
  sheet:
    abilities:
      - cost: 6
        damage: 0
        type: intellect
        defense: intellect
        up_to_level: 2
        effort_raises_level: true
        effects: {condition: controlled, tags: psychic}
  unmodelled: [any order but to turn on its allies, Effort for more minutes]
Mind Reading:
Momentum:
  worth: 1
  sheet:
    triggers: [{when: moves, effects: {buff: under way, extra_damage: 2, only: melee, rounds: 2, until: attacks}}]
Move Mountains: {unmodelled: [""]}
Murderer:
  worth: 3
  moves:
    - {with: any, cost: 8, stat: speed, up_to_level: 4, effort_raises_level: true, effects: {steps_down: 3}}
Muscles of Iron:
  worth: 2
  sheet:
    triggers:
      - when: fight starts
        cost: 2
        stat: might
        effects: {buff: iron-muscled, eases: {might defense: 1, smashing: 1}, rounds: 100}
  unmodelled: [other Might tasks such as breaking a hold]
Negate Danger:
  sheet:
    abilities:
      # Rolled as Foil Danger is.
      - {cost: 7, stat: intellect, only_stat: true, power: false, damage: 0, defense: might, against: armed,
         effects: {condition: disarmed, rounds: fight, escape_takes_action: false}}
  unmodelled: [dangers other than a held weapon, a second weapon, a level that differs from its Might defense]
No Need for Weapons: {worth: 5, bonuses: [{to: light unarmed, weight: medium}]}
Obstacle Running: {unmodelled: [""]}
Onslaught:
  worth: 5
  sheet:
    attacks:
      - {damage: 4, type: energy, range: short, stat: intellect, cost: 1}
      - {name: mindslice, damage: 2, type: intellect, defense: intellect, range: short, stat: intellect, cost: 1}
Oratory:
Overwatch:
  # The shot is taken at a foe who has yet to reach it, rather than held.
  moves: [{with: ranged, cost: 1, stat: intellect, while: not engaged, extra_damage: 1, ignores_cover: true}]
  unmodelled: [the wait, seeing through darkness and mist]
Parry:
  worth: 4
  sheet:
    triggers:
      - when: turn starts
        while: [engaged, not stunned, not paralyzed, not asleep]
        cost: 5
        stat: speed
        effects: {buff: parrying, eases: {speed defense: 1}, rounds: 10}
  unmodelled: [use before a foe is at hand]
Perfect Stranger:
Physical Skills:
  worth: 1
  repeats: true
  # One of the two skills is enough, since only running is rolled in a fight.
  options: [running, climbing, jumping, swimming, balancing]
  trained: false
  skills: {$choice: trained}
Physically Gifted:
  worth: 2
  sheet: {rerolls: [{tasks: [might tasks, speed tasks], rolled: 1}]}
  unmodelled: [the need to have spent points]
Practiced in Armor: {worth: 5, armor_practice: 1}
Practiced With All Weapons: {worth: 5, practiced: [light, medium, heavy]}
Practiced With Medium Weapons: {worth: 5, practiced: [light, medium]}
Projection:
Pry Open:
  worth: 1
  sheet: {abilities: [{cost: 4, damage: 0, range: long, effects: {curse: pried open, armor: -2, rounds: minute}}]}
  unmodelled: [its effect on force fields and on the unarmored]
Psychosis:
  worth: 5
  sheet:
    abilities:
      - cost: 4
        damage: 0
        type: intellect
        defense: intellect
        range: long
        against: [not beast, not mindless]
        effects:
          curse: psychotic
          tags: psychic
          each_round: {damage: 6, type: intellect}
          rounds: fight
          escape_takes_action: true
Push:
  worth: 1
  sheet: {abilities: [{cost: 2, damage: 0, range: short, defense: might, effects: knock back}]}
  unmodelled: [the limit on size]
Quick Recovery: {worth: 3, quick_rests: 1}
Quick Throw:
  worth: 4
  moves: [{with: light thrown, cost: 2, stat: speed, strikes: 2}]
Quick Wits: {unmodelled: [""]}
Range Increase:
  worth: 1
  # The second puts right the weapons that had short range.
  bonuses: [{to: ranged weapon, range: very long}, {to: [thrown, sling, light pistol], range: long}]
  unmodelled: [the range of anything but a weapon, the short range of an imported weapon]
Rapid Processing:
  worth: 2
  sheet:
    abilities:
      - {cost: 6, range: immediate, effects: [{buff: quickened, eases: {speed tasks: 1}, rounds: minute}, urge]}
  unmodelled: [any extra action but a plain attack made at once]
Reaction:
  worth: 1
  sheet: {triggers: [{when: foe leaves, once_a_round: true, effects: strike}]}
  unmodelled: [the need to have attacked the foe who leaves]
Read the Signs:
Recruit Deputy:
  worth: 5
  sheet: {followers: [{name: Deputy, level: $growth+4}]}
  unmodelled: [the tasks at which it is a level better]
Regeneration:
  worth: 1
  sheet: {abilities: [{cost: 6, range: immediate, effects: {buff: regenerating, each_round: {heal: 1}, rounds: 6}}]}
  unmodelled: [filling a pool to 12, the need to stay close]
Reload:
  worth: 5
  moves: [{with: heavy crossbow, cost: 1, stat: speed, recharge: 0}]
Reshape: {unmodelled: [""]}
Resilience:
  worth: 5
  extra_armor: 1
  sheet: {resist: {ambient: 1, speed: 1}}
  unmodelled: [Might damage that ignores Armor]
Resonance Field:
  sheet:
    abilities: [{cost: 1, effects: {buff: resonating, rounds: minute}}]
    triggers:
      # A 19 and a 20 are equally likely.
      - {when: defends well, only: melee, while: resonating, effects: {one_of: [{damage: 1}, {damage: 4}]}}
  unmodelled: [defending with Intellect]
Retrieve Memories:
Reveal: {worth: 1, sheet: {senses: [dark sight]}, unmodelled: [its cost and its action, use on others]}
Run and Fight:
  worth: 2
  moves: [{with: melee, cost: 4, stat: might, charge: true, extra_damage: 2}]
Runner: {worth: 2, sheet: {movement: long}}
Scan:
Seize the Moment:
  worth: 2
  sheet:
    triggers:
      # The cost includes the level of Effort that keeps its next turn. The buff is for Magnificent Moment.
      - when: is missed
        unless: intellect
        while: [engaged, not stunned]
        once_a_round: true
        cost: 7
        stat: speed
        effects: [{buff: seizing the moment, rounds: 1, until: attacks}, {to: foes, targets: 1, strike: true}]
  unmodelled: [any action but a plain attack in melee, use without Effort, telling a Speed defense from a Might defense]
Sensor:
Share Defense:
  worth: 2
  sheet:
    auras:
      - to: allies
        range: short
        effects: {against: not itself, buff: coached, eases: {speed defense: 1}, training: true, rounds: 1}
  unmodelled: [the need to be the better trained, anything but one step of Speed defense]
Shatter:
  worth: 3
  sheet: {abilities: [{cost: 2, damage: 1, range: long, area: true, friendly_fire: true}]}
  unmodelled: [harm to a user who stands in the blast, the need for an object to burst]
Shatter Mind:
  worth: 2
  sheet:
    abilities:
      - cost: 7
        damage: 0
        type: intellect
        defense: intellect
        range: short
        up_to_level: 1
        effort_raises_level: true
        against: [not beast, not mindless]
        effects: {steps_down: 3, tags: psychic}
Skill With Attacks: {worth: 5, repeats: true, options: weapon class, trained: false, skills: {$choice: trained}}
# Ruling: it repeats, or Mastery With Defense could not be taken three times.
Skill With Defense: {worth: 5, repeats: true, options: defense, trained: false, skills: {$choice: trained}}
Slice:
  worth: 2
  skills: {Slice: trained}
  moves: [{with: bladed, cost: 2, stat: speed, extra_damage: -1}]
Snipe:
  sheet:
    abilities:
      - cost: 2
        stat: speed
        effects:
          buff: sniping
          eases: {ranged attacks: 1}
          asset: true
          extra_damage: 4
          only: ranged
          rounds: 2
          until: attacks
Speedy Recovery: {unmodelled: [""]}
Spin Attack:
  worth: 4
  moves: [{with: any, cost: 5, stat: speed, targets: 5}]
  unmodelled: [Effort for more targets]
Spin Identity:
Spray:
  worth: 2
  skills: {Spray: trained}
  moves: [{with: [rapid, light thrown], cost: 2, stat: speed, extra_damage: -1}]
  unmodelled: [the ammunition that it spends]
Spur Effort:
  worth: 1
  sheet:
    triggers:
      - when: turn ends
        while: [not stunned, not paralyzed, not asleep]
        cost: 5
        effects:
          to: allies
          against: [engaged, not itself]
          targets: 1
          buff: spurred
          eases: {attacks: 1}
          rounds: 1
          until: attacks
  unmodelled: [the need for the ally to apply Effort, tasks other than attacks]
Stand Watch:
Stasis:
  worth: 2
  sheet: {abilities: [{cost: 3, damage: 0, range: short, effects: {curse: in stasis, away: true, rounds: minute}}]}
  unmodelled: [the limit on size]
Stimulate:
  worth: 2
  sheet:
    abilities:
      - {cost: 6, range: immediate, effects: {buff: stimulated, eases: {attacks: 3}, rounds: 1, until: attacks}}
  unmodelled: [any action but an attack]
Stone Breaker: {unmodelled: [""]}
# It takes ten minutes, and a fight that is foreseen.
Strategize: {unmodelled: [""]}
Subtle Steps:
Successive Attack:
  worth: 4
  sheet:
    triggers:
      - {when: fells, only: melee, cost: 2, stat: speed, effects: {to: foes, targets: 1, strike: true}}
      - name: Successive Attack (ranged)
        when: fells
        only: ranged
        cost: 2
        stat: speed
        effects: {to: foes, range: long, targets: 1, strike: true}
  unmodelled: [Effort or an ability on the second attack]
Suggestion:
Surging Confidence:
  worth: 2
  # The day's first rest becomes a trigger, so as to take no action.
  quick_rests: -1
  sheet:
    triggers:
      - when: turn starts
        while: [wounded, impaired, not stunned, not paralyzed, not asleep]
        uses: 1
        effects: {heal: $tier+3}
  unmodelled: [bonuses to that recovery roll, having rested already, the point that it costs without Might Edge]
Swipe:
  worth: 1
  moves: [{with: melee, extra_damage: -1, cost: 1, stat: speed, effects: dazed}]
Take Command:
  worth: 3
  sheet:
    abilities:
      - cost: 3
        range: short
        effects: {against: not itself, buff: commanded, eases: {attacks: 1}, extra_damage: 3, rounds: 1}
  unmodelled: [any order but to attack]
Targeting Eye: {worth: 5, skills: {ranged physical power: trained}, unmodelled: [attacks with cyphers]}
Teleportation: {unmodelled: [""]}
Telling:
Terrifying Presence:
  worth: 2
  sheet:
    abilities:
      - cost: 2
        damage: 0
        type: intellect
        defense: intellect
        range: short
        up_to_level: 3
        effort_raises_level: true
        against: [not beast, not mindless]
        effects: {condition: frightened, tags: psychic, rounds: 1}
  unmodelled: [keeping it up with no new roll]
Think Your Way Out:
Tough As Nails:
  worth: 2
  sheet:
    triggers:
      # Renewed each round, so that it ends once the character is hale.
      - when: turn starts
        while: impaired
        effects: {buff: tough as nails, eases: {might tasks: 1, speed defense: 1, intellect defense: 1}, rounds: 1}
      - name: Tough As Nails (when hurt)
        when: is damaged
        while: [impaired, not tough as nails]
        effects: {buff: tough as nails, eases: {might tasks: 1, speed defense: 1, intellect defense: 1}, rounds: 1}
  unmodelled: [the roll to cheat death]
Trained Without Armor: {worth: 5, if_unarmored: {skills: {speed defense: trained}}}
Trapfinder:
Travel Skills:
  repeats: true
  # One of the two skills is enough, since only running is rolled in a fight.
  options: [running, navigation, riding, piloting]
  trained: false
  skills: {$choice: trained}
Traverse the Worlds: {unmodelled: [""]}
Trick Shot:
  worth: 2
  moves: [{with: ranged, cost: 2, stat: speed, targets: 2, hindered: 1}]
  unmodelled: [the need for the targets to stand together]
True Senses:
  worth: 2
  sheet:
    senses: [dark sight]
    triggers:
      - name: straining to see
        when: turn starts
        while: in darkness
        effects: {to: self, curse: peering, hinders: {attacks: 1}, rounds: 1}
  unmodelled: [the short range of its sight, dim light, darkness counts where it stands and not where its target does]
Understanding:
Unexpected Betrayal:
  worth: 1
  requires: [Enthrall]
  moves: [{with: any, eased: 2, against: enthralled, uses: 1}]
  unmodelled: [use on a second foe, that foe's later distrust]
Usurp Cypher: {unmodelled: [""]}
Vigilance:
  sheet:
    abilities:
      - cost: 2
        effects: {buff: cautious, eases: {speed defense: 1}, asset: true, hinders: {attacks: 1}, rounds: fight}
  unmodelled: [dropping it]
Vigilant:
  worth: 2
  sheet:
    triggers:
      # Shaken off as its turn begins, and so before a turn is lost.
      - when: turn starts
        while: [dazed, stunned]
        cost: 5
        stat: might
        effects: {to: self, remove: [dazed, stunned]}
  unmodelled: [the time until its turn]
Ward: {worth: 5, extra_armor: 1}
Weapon and Body:
  worth: 3
  weapons: [{name: follow-up kick, weight: light, kind: crushing, held: false, is: unarmed}]
  moves: [{with: any, cost: 5, stat: speed, also: follow-up kick}]
  unmodelled: [aiming the two at different foes]
Wild Vitality:
  worth: 2
  sheet:
    abilities:
      # 75% is a bare roll at difficulty 2.
      - cost: 4
        effects:
          chance: 75
          buff: full of vitality
          eases: {might tasks: 1}
          asset: true
          edge: {might: 2, speed: 2}
          extra_damage: 2
          only: melee
          rounds: minute
  unmodelled: [the need for a large animal in sight]
Word of Command:
  sheet:
    abilities:
      # The word sends the foe off for three hours.
      - cost: 6
        uses: 1
        damage: 0
        type: intellect
        defense: intellect
        range: long
        effects: {curse: sent away, tags: psychic, away: true, rounds: 1800}
  unmodelled: [the level 6 cypher that it uses up, any other order]
Wormhole: {unmodelled: [""]}
Wreck:
  worth: 2
  skills: {smashing: trained}
  moves: [{with: [heavy melee, staff, spear, unarmed], hindered: 1, extra_damage: 3}]
  if_shield: {unmodelled: [the need to put the shield aside]}
  unmodelled: [1 off the attack roll in place of a whole step]
Wrest From Chance: {worth: 2, sheet: {rerolls: [{rolled: 1, uses: 1}]}, unmodelled: [the limit of once a day]}
