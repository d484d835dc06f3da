# Abilities that only foci grant. A buff with no figures in `conditions` marks its bearer, to tell it from its allies.
# An enabler of ten minutes that is paid for as the fight starts is taken to be kept up until it ends.
Absorb Kinetic Energy: {worth: 4, sheet: {resist: {physical: 1}}}
Acrobatic Attack:
  # One level of Effort that is paid for, and the free one.
  worth: 2
  moves: [{with: any, cost: 4, effort: 1, stat: speed, eased: 2}]
  unmodelled: [minor effects on 17 and 18, the bar on armor]
Advanced Command:
  worth: 2
  sheet:
    abilities:
      - {cost: 7, damage: 0, range: short, defense: intellect, against: [not beast, not mindless],
        effects: {condition: controlled, rounds: 1}}
  unmodelled: [further commands at no cost, orders other than to attack an ally, the foe must know the language]
Advantage to Disadvantage:
  worth: 2
  moves: [{with: melee, cost: 3, stat: speed, hindered: 1, against: armed, effects: disarmed}]
Agent Provocateur: {worth: 5, skills: {main: trained}, unmodelled: [taking other skills instead]}
Agile Wit:
  worth: 1
  moves: [{with: any, stat: intellect}]
  unmodelled: [Intellect for Speed tasks other than a plain attack]
Alleviate:
  worth: 1
  sheet:
    abilities:
      - cost: 3
        range: immediate
        effects: {chance: 60, then: [{against: not poisoned, remove: diseased}, {remove: poisoned}]}
  unmodelled: [the odds are always those against level 3, maladies other than poison and disease]
Ambusher:
  worth: 2
  moves: [{with: any, against: yet to act, eased: 1}]
  unmodelled: [its use with a power or another move]
Amplify Sounds:
Apportation:
As If One Creature:
  worth: 2
  requires: [Beast Companion]
  sheet:
    triggers:
      - when: is damaged
        while: wounded
        at_least: 3
        effects: {to: allies, targets: 1, against: companion, damage: 3, type: ambient, then: {to: self, heal: 3}}
  unmodelled: [any split but 3 points to the beast once its master is wounded]
Assassin Skills:
Athlete: {worth: 1, skills: {smashing: trained}}
Attack and Attack Again:
  worth: 4
  sheet: {triggers: [{when: hits, rolled: 17, effects: strike}]}
  unmodelled: [giving up the roll's usual bonus, turning to another foe]
Attack Flourish:
  worth: 3
  sheet:
    triggers:
      - when: hits
        once_a_round: true
        effects: {to: allies, range: short, targets: 1, against: not itself, buff: impressed, eases: {attacks: 1},
          asset: true, until: attacks, rounds: 2}
      - name: Attack Flourish (miss)
        when: misses
        once_a_round: true
        effects: {to: allies, range: short, targets: 1, against: not itself, buff: impressed, eases: {attacks: 1},
          asset: true, until: attacks, rounds: 2}
  unmodelled: [the asset on any task but an attack]
Awareness:
Balance:
Band of Followers: {worth: 5, sheet: {followers: [{name: Band follower, level: $growth+3, count: 4}]}}
Beast Call:
  # The beast acts only on its caller's action, so it is an attack and not a creature.
  worth: 1
  sheet:
    abilities:
      - {cost: 5, effects: {buff: beast called}}
      - {name: called beast strikes, damage: 4, range: short, while: beast called}
  unmodelled: [attacks on the beast]
Beast Companion:
  # Improved Companion sets off the phase. The phase repeats that buff, so that its name is known without it.
  worth: 4
  sheet:
    followers:
      - name: Beast companion
        level: 2
        conditions: [{buff: companion}]
        triggers: [{name: companion grows, when: fight starts, while: well led, effects: {phase: improved}}]
        phases: [{name: improved, level: 4, health: 12, keeps_conditions: true, effects: {buff: well led}}]
Beast Eyes:
Beast Form:
  # No buff can raise a pool, so this and its improvements are figures.
  worth: 4
  pools: {might: 8, speed: 2}
  edge: {might: 1, speed: 1}
  unmodelled: ["changing shape: it is always the beast", the bar on spending Intellect, turning on allies]
Betrayal: {unmodelled: [""]}
Better Surprise Attack:
  # With Surprise Attack counted in.
  worth: 3
  requires: [Surprise Attack]
  moves: [{with: any, against: [surprised, yet to act], eased: 2, extra_damage: 4}]
  unmodelled: [its use with a power or another move, the cap on assets]
Bigger Beast Form:
  worth: 4
  requires: [Beast Form]
  pools: {might: 5}
  extra_armor: 1
  weapons: [{name: beast fists, weight: heavy, kind: crushing, held: false, is: unarmed beast}]
  skills: {beast: trained, speed defense: inability}
  unmodelled: [it counts in any shape]
Blessing of the Gods:
  worth: 3
  sheet:
    abilities:
      - name: blessing of health
        cost: 3
        range: immediate
        # The odds at difficulties 6 down to 2. The last try comes first, so that one touch sets off only one of them.
        effects: &harder-with-each-touch
          - against: [touched 4 times, not touched 5 times]
            buff: touched 5 times
            then: {chance: 15, heal: 3, pool: might}
          - against: [touched 3 times, not touched 4 times]
            buff: touched 4 times
            then: {chance: 30, heal: 3, pool: might}
          - against: [touched twice, not touched 3 times]
            buff: touched 3 times
            then: {chance: 45, heal: 3, pool: might}
          - against: [touched once, not touched twice]
            buff: touched twice
            then: {chance: 60, heal: 3, pool: might}
          - against: not touched once
            buff: touched once
            then: {chance: 75, heal: 3, pool: might}
      - name: blessing of protection
        cost: 3
        effects: {to: allies, buff: protected, eases: {defense: 1}, rounds: minute}
  unmodelled:
    - blessings other than health and protection
    - leaving the bubble
    - healing Speed or Intellect
    - skill and Effort on the healing
    - earlier fights should make the healing harder
Blink of an Eye: {unmodelled: [""]}
Block for Another:
  # For a wounded ally only, since it costs Quick Block.
  worth: 2
  requires: [Quick Block]
  sheet:
    triggers:
      - when: turn ends
        while: not wounded
        effects:
          to: allies
          targets: 1
          against: [wounded, not itself]
          buff: covered
          eases: {speed defense: 1}
          asset: true
          rounds: 1
          then: {to: self, curse: covering another, hinders: {speed defense: 1}, rounds: 1}
  unmodelled: [it should lapse with a heavy weapon]
Blood Fever:
  worth: 2
  sheet:
    triggers:
      - {when: turn starts, while: impaired, effects: {buff: fevered, eases: {attacks: 1}, asset: true, rounds: 1}}
  unmodelled: [taking the asset on defense]
Bolt Rider: {unmodelled: [""]}
Bolts of Power:
  worth: 4
  sheet: {abilities: [{cost: 5, damage: 4, type: electricity, range: short, area: true, friendly_fire: true}]}
  unmodelled: [the fan is an area around its target]
Bouncing Shield:
  # It needs no Throw Force Shield, which may be traded away for it.
  worth: 4
  requires: [Force Field Shield]
  moves: [{with: shield melee, range: short, stat: speed, targets: 3}]
  unmodelled: [Effort on the later targets]
Brute Strike:
  worth: 5
  sheet:
    triggers:
      - when: turn starts
        while: engaged
        cost: 4
        stat: might
        effects: {buff: brutal, extra_damage: 4, only: melee, rounds: 2}
Built-in Weaponry: {worth: 4, sheet: {attacks: [{damage: 5, type: energy, range: long, stat: speed}]}}
Burning Light: {worth: 4, sheet: {attacks: [{damage: 5, type: light, range: long, stat: intellect, cost: 3}]}}
Captivate or Inspire:
  worth: 2
  sheet:
    abilities:
      # A level more is a step on every task and a point of damage.
      - effects:
          to: allies
          range: short
          against: npc
          buff: inspired by its leader
          eases: {all tasks: 1}
          extra_damage: 1
  unmodelled: [holding a crowd's attention]
Careful Aim: {worth: 5, skills: {thrown: trained}}
Careful Shot:
  worth: 2
  moves: [{with: gun, stat: intellect}]
  unmodelled: [taking a turn to aim, Intellect should buy only damage]
Charge:
Charge Weapon:
  worth: 4
  moves:
    - {with: main, cost: 2, stat: intellect, extra_damage: 2}
    - {with: main, name: Charge Weapon (Might), cost: 2, stat: might, extra_damage: 2}
Cloak of Opportunity:
  worth: 4
  sheet: {abilities: [{cost: 5, effects: {buff: cloaked in debris, armor: 2, rounds: 100}}]}
Cognizant Offense: {worth: 5, bonuses: [{to: any, eased: 1}]}
Cold Burst:
  worth: 4
  sheet: {abilities: [{cost: 5, damage: 5, type: cold, area: short, centred: true, friendly_fire: true}]}
Combat Challenge: {worth: 1, assets: {taunting: 2}, unmodelled: [it should not ease distracting a foe]}
Command Metal:
  worth: 5
  sheet: {attacks: [{damage: 7, range: short, stat: intellect, cost: 5}]}
  unmodelled: [reshaping objects, the need for metal at hand]
Communication:
Control the Savage: {unmodelled: [""]}
Controlled Change: {unmodelled: [""]}
Courageous: {worth: 4, skills: {intellect defense: trained, initiative: trained}}
Crystal Lens: {worth: 4, sheet: {attacks: [{damage: 5, type: energy, range: very long, stat: speed}]}}
Crystalline Body:
  worth: 5
  pools: {might: 4}
  extra_armor: 2
  skills: {speed defense: inability}
  sheet: {immune: [disease, poison]}
  unmodelled: [it should have no ten-minute rest, poisons and diseases that are not mundane should pass]
Damage Dealer: {worth: 5, bonuses: [{to: main, extra_damage: 3}]}
Damn the Guilty:
  worth: 2
  requires: [Designation]
  sheet:
    abilities:
      - cost: 3
        damage: 0
        automatic: true
        range: short
        against: guilty
        effects: {to: allies, range: short, buff: damning, extra_damage: 3, rounds: minute}
  unmodelled: [the damage should fall only on the guilty]
Dazzling Sunburst:
  worth: 3
  sheet: {abilities: [{cost: 2, damage: 2, type: light, range: short, effects: distracted}]}
  unmodelled: [foes without sight are not dazzled]
Deadly Strike: {worth: 3, moves: [{with: physical, cost: 5, stat: might, up_to_level: 3, effects: {steps_down: 3}}]}
Deep Reserves:
  # Damage and not a cost, so that Edge makes no points out of nothing.
  worth: 1
  sheet:
    abilities:
      - uses: 1
        target: self
        effects:
          - {damage: 5, type: intellect}
          - {buff: drawing on reserves, rounds: 6, each_round: {heal: 1, pool: might}}
  unmodelled: [any move but 5 points from Intellect to Might]
Defend All the Innocent:
  worth: 3
  requires: [Designation]
  sheet:
    auras:
      - {to: allies, effects: {against: not judge, buff: sheltered, eases: {speed defense: 1}, asset: true, rounds: 1}}
  unmodelled: [allies need not be named innocent]
Defend the Innocent:
  worth: 2
  requires: [Designation]
  sheet:
    abilities:
      - cost: 2
        stat: speed
        uses: 1
        range: immediate
        effects: {against: not judge, buff: defended, eases: {speed defense: 1}, asset: true, rounds: 100}
  unmodelled: [sharing one's own defenses, the need to stay close, the ally need not be named innocent]
Defending Weapon: {worth: 5, skills: {speed defense: trained}, unmodelled: [it should lapse without the weapon]}
Defense Master:
  worth: 5
  sheet: {triggers: [{when: is missed, only: [melee, missile], unless: [intellect, area], effects: strike}]}
  unmodelled: [the answer should be of the attack's kind, a Might defense in melee should not count]
Defensive Field: {worth: 5, extra_armor: 2}
Define Down:
  worth: 2
  sheet: {abilities: [{cost: 4, damage: 3, range: short, area: true, friendly_fire: true, effects: knock back}]}
Designation:
  # The asset is shared with allies, so it is a step off the foe's defense. Allies are taken to be the innocent.
  worth: 3
  sheet:
    conditions: [{buff: judge}]
    abilities:
      - damage: 0
        automatic: true
        against: not guilty
        effects: [{to: foes, range: very long, remove: guilty}, {curse: guilty, hinders: {defense: 1}}]
  unmodelled: [the cap on assets]
Destroy Metal:
  worth: 1
  sheet: {abilities: [{cost: 3, damage: 0, range: short, against: armed, effects: disarmed}]}
  unmodelled:
    - the roll should be against the metal and eased
    - objects other than a held weapon
    - the weapon should be of metal
Devoted Defender:
  # The ward is chosen beforehand.
  worth: 2
  skills: {guarding: trained, healing: trained}
  unmodelled: [the limit to one ward]
Diamagnetism: {worth: 4, requires: [Repel Metal], skills: {speed defense: trained}}
Disappear:
  worth: 2
  sheet:
    abilities:
      - cost: 4
        effects: {condition: invisible, rounds: 100, until: attacks, eases: {speed defense: 2}, training: true}
  unmodelled: [vanishing again at no cost, ending on a deed that is no attack]
Disarming Attack:
  worth: 2
  moves:
    - {with: melee, cost: 5, stat: speed, against: armed,
      effects: {defense: speed, damage: 3, ignores_armor: true, condition: disarmed}}
  unmodelled: [Armor that the blow leaves over should come off the 3 points]
Disarming Strike:
  worth: 2
  moves: [{with: main, cost: 3, stat: speed, extra_damage: -1, against: armed, effects: disarmed}]
Divert Attacks:
  worth: 2
  sheet:
    abilities: [{cost: 4, stat: speed, effects: {buff: diverting, resist: {missile: all}, rounds: minute}}]
    triggers:
      - {name: deflects, when: is hit, only: missile, while: diverting,
        effects: {to: self, condition: distracted, rounds: 2}}
      - {name: dodges, when: is missed, only: missile, while: diverting,
        effects: {to: self, condition: distracted, rounds: 2}}
  unmodelled: [rays should pass, what a missile does besides damage]
Divine Intervention:
  worth: 3
  sheet:
    abilities:
      - {name: Divine Intervention (stun), cost: 2, damage: 0, range: long, defense: intellect, effects: stunned}
      - {name: Divine Intervention (impair), cost: 2, damage: 0, range: long, defense: intellect, effects: hampered}
  unmodelled: [the greater plea for XP]
Divine Radiance:
  worth: 4
  sheet: {attacks: [{damage: 4, type: holy, range: long, stat: intellect, cost: 2}]}
  unmodelled: [stunning demons and spirits]
Divine Symbol:
  worth: 2
  sheet: {abilities: [{cost: 5, damage: 5, type: holy, range: long, targets: 5}]}
  unmodelled: [Effort as for an area]
Dodge and Resist: {worth: 3, sheet: {rerolls: [{tasks: defense, cost: 3, stat: speed}]}}
Dodge and Respond:
  worth: 4
  sheet: {triggers: [{when: is missed, only: melee, once_a_round: true, cost: 3, stat: might, effects: strike}]}
Double Strike:
  worth: 3
  moves: [{with: [light melee weapon, medium melee weapon], cost: 3, stat: might, extra_damage: 4}]
  unmodelled: [a light weapon is taken to be in the other hand]
Drain Charge: {unmodelled: [""]}
Dual Defense: {worth: 5, skills: {speed defense: trained}, unmodelled: [it should lapse without two weapons]}
Dual Distraction:
  worth: 3
  sheet:
    triggers:
      - when: turn ends
        while: engaged
        cost: 1
        stat: speed
        effects: {to: foes, targets: 1, curse: baffled, hinders: {attacks: 1}, until: attacks}
  unmodelled: [the free level of Effort]
Dual Light Wield: {worth: 5, moves: [{with: light melee weapon, strikes: 2}]}
Dual Medium Wield:
  worth: 5
  requires: [Double Strike]
  moves:
    - {with: medium melee weapon, strikes: 2}
    - {with: medium melee weapon, name: Double Strike (medium), cost: 3, stat: might, extra_damage: 6}
Dual Wards: {requires: [Devoted Defender], unmodelled: [""]}
Echolocation: {worth: 2, sheet: {senses: [true sight]}, unmodelled: [the limit to short range]}
Electric Armor:
  worth: 4
  sheet:
    triggers:
      - {when: fight starts, cost: 4, effects: {buff: electrified, armor: 1, resist: {electricity: 2}}}
      - {name: armor shocks, when: is hit, only: melee, while: electrified, effects: {damage: 2, type: electricity}}
  unmodelled: [only what conducts should be shocked]
Electrical Flight:
  worth: 2
  sheet: {abilities: [{cost: 5, effects: {condition: flying, rounds: 100}}]}
  unmodelled: [its speed]
Enchanted Movement: {unmodelled: [""]}
Enchanted Weapon:
Energized Shield: {worth: 5, requires: [Force Field Shield], bonuses: [{to: shield, extra_damage: 3}]}
Enhance Strength:
  worth: 2
  sheet:
    abilities:
      - {cost: 3, effects: {buff: strengthened, eases: {melee attacks: 1, smashing: 1}, asset: true, rounds: 100}}
  unmodelled: [it should not help a touch or a blow of finesse]
Enhanced Beast Form:
  worth: 5
  requires: [Beast Form]
  pools: {might: 3, speed: 2}
  extra_armor: 2
  unmodelled: [it counts in any shape]
Enhanced Body:
  worth: 5
  pools: {might: 3, speed: 3}
  extra_armor: 1
  unmodelled: [the limits on healing]
Enhanced Intellect: {worth: 3, repeats: true, pools: {intellect: 3}}
Enhanced Intellect Edge: {worth: 4, repeats: true, edge: {intellect: 1}}
Enhanced Might: {worth: 3, repeats: true, pools: {might: 3}}
Enhanced Might Edge: {worth: 4, repeats: true, edge: {might: 1}}
Enhanced Physique:
  # Shared out as evenly as it can be.
  worth: 3
  repeats: true
  pools: {might: 2, speed: 1}
Enhanced Potential: {worth: 3, repeats: true, points: 3}
Enhanced Speed: {worth: 3, repeats: true, pools: {speed: 3}}
Enhanced Speed Edge: {worth: 4, repeats: true, edge: {speed: 1}}
Enlightened:
Enveloping Shield: {worth: 5, requires: [Force Field Shield], extra_armor: 1}
Escape Plan:
  # Even odds stand for the stealth task.
  worth: 1
  sheet: {triggers: [{when: fells, effects: {chance: 50, condition: hidden}}]}
  unmodelled: [the need for a hiding place]
Evasion: {worth: 5, skills: {might defense: trained, speed defense: trained, intellect defense: trained}}
Everything Is a Weapon:
  worth: 1
  weapons: [{name: thrown trinket, weight: light, range: short, held: false, is: thrown}]
Extreme Mastery:
  worth: 3
  sheet: {rerolls: [{tasks: [light weapons, medium weapons, heavy weapons], cost: 6, stat: might}]}
  unmodelled: [the limit to one weapon, paying from Speed]
Fast Kill: {worth: 4, moves: [{with: any, cost: 2, stat: speed, extra_damage: 4, recharge: 1}]}
Feat of Strength:
  worth: 4
  moves: [{with: melee, cost: 1, stat: might, eased: 1}]
  unmodelled: [easing other moves and smashing]
Field of Gravity:
  # It goes up when a missile lands, and gives back what that one cost.
  worth: 3
  sheet:
    triggers:
      - when: is damaged
        only: missile
        unless: &energy [acid, cold, electricity, energy, fire, light, necrotic, psychic, radiation, sonic, intellect]
        cost: 4
        effects: [{heal: as dealt}, {buff: in a gravity field, resist: {missile: all}, rounds: 1}]
  unmodelled: [energy attacks should pass once it is up, what a missile does besides damage]
Field-Reinforced Armor: {worth: 5, extra_armor: 1}
Fiery Hand of Doom:
  # The hand acts only on its maker's action, so it is an attack and not a creature.
  worth: 2
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - {cost: 3, while: shrouded, effects: {buff: fiery hand, rounds: 100}}
      - {name: fiery hand strikes, damage: 4, type: fire, range: long, while: fiery hand}
  unmodelled: [grabbing with the hand, attacks on the hand]
Fight On: {worth: 5, sheet: {hardy: true}, unmodelled: [tasks should be hindered when debilitated]}
Final Defiance: {unmodelled: [""]}
Find the Guilty:
Fire Bloom:
  worth: 3
  sheet: {abilities: [{cost: 4, damage: 3, miss_damage: 1, type: fire, range: long, area: true, friendly_fire: true}]}
Fire Servant:
  # It keeps to one standing order, to attack.
  worth: 4
  requires: [Shroud of Flame]
  sheet:
    abilities:
      - cost: 6
        uses: 1
        while: shrouded
        effects: {summon: {name: Fire servant, level: 5, temperament: mindless, attacks: [{damage: 6, tags: fire}]}}
  unmodelled: [the action to command it]
Fire Tendrils:
  worth: 4
  requires: [Shroud of Flame]
  sheet:
    triggers: [{when: turn starts, while: engaged, cost: 5, effects: {while: shrouded, buff: tendrils, rounds: 100}}]
    abilities: [{name: tendrils lash, damage: 4, type: fire, strikes: 3, stat: speed, while: tendrils}]
Fists of Fury: {worth: 4, bonuses: [{to: unarmed, extra_damage: 2}]}
Flamboyant Boast: {unmodelled: [""]}
Flameblade:
  worth: 4
  requires: [Shroud of Flame]
  sheet:
    triggers:
      - when: fight starts
        while: shrouded
        cost: 4
        effects: {buff: armed with flame, extra_damage: 2, only: [slashing, stabbing, crushing]}
  unmodelled: [it goes to all that cuts or stabs or crushes and not to one weapon]
Flash Across the Miles:
Flesh of Stone: {worth: 4, if_unarmored: {extra_armor: 1}}
Flight: {worth: 3, sheet: {abilities: [{cost: 4, effects: flying}]}, unmodelled: [lending it to others]}
Flying Companion: {worth: 4, sheet: {followers: [{name: Flying companion, level: 3, flying: true}]}}
Font of Healing:
  worth: 1
  sheet:
    conditions: [{buff: healed at the font}]
    auras:
      - to: allies
        effects:
          against: [wounded, not healed at the font]
          buff: healed at the font
          heal: 3
          pool: might
          then: {damage: 2, type: intellect}
  unmodelled: [Edge against its cost, healing Speed, the ally's action to touch, it is once a fight and not once a day]
Force Bash:
  worth: 3
  requires: [Force Field Shield]
  moves: [{with: shield melee, extra_damage: -1, cost: 1, stat: might, effects: dazed}]
Force Blast: {worth: 4, sheet: {attacks: [{damage: 5, type: energy, range: long, stat: speed}]}}
Force Field Shield:
  worth: 4
  weapons: [{name: force shield, weight: light, kind: crushing, held: false, is: shield}]
  sheet: {shield: true}
  unmodelled: [attacking with shield and weapon at once]
Force Wall: {unmodelled: [""]}
Fortification Builder:
Fortified Position:
  worth: 2
  sheet:
    abilities:
      - cost: 2
        stat: might
        effects: {buff: fortified, armor: 1, eases: {might defense: 1}, asset: true, rounds: minute}
    triggers: [{name: leaves its position, when: moves, while: fortified, effects: {to: self, remove: fortified}}]
  unmodelled: [regaining it after a move]
Freezing Touch:
  # With Frost Touch counted in.
  worth: 2
  requires: [Frost Touch]
  sheet: {abilities: [{cost: 5, damage: 3, type: cold, effects: {condition: paralyzed, rounds: 1, tags: cold}}]}
  unmodelled: [the limit to the living of one's own size]
Frenzy:
  # It waits for a turn, so that it is not paid for on top of Greater Frenzy.
  worth: 4
  sheet: {triggers: [{when: turn starts, cost: 1, effects: {buff: frenzied, edge: {might: 1, speed: 1}}}]}
  unmodelled: [the bar on spending Intellect]
Frost Touch:
  worth: 3
  sheet:
    abilities: [{cost: 1, damage: 3, type: cold}]
    triggers:
      - name: frosts the weapon
        when: fight starts
        cost: 1
        effects: {buff: frosted weapon, extra_damage: 1, only: [slashing, stabbing, crushing]}
  unmodelled: [it goes to all that cuts or stabs or crushes and not to one weapon]
Fusion: {unmodelled: [""]}
Fusion Armor: {worth: 5, extra_armor: 1}
Generate Force Field: {unmodelled: [""]}
Golem Body:
  worth: 5
  pools: {might: 5}
  edge: {might: 1}
  extra_armor: 1
  skills: {speed defense: barred}
  weapons: [{name: stone fists, weight: medium, kind: crushing, held: false, is: unarmed stone main}]
  sheet: {immune: [suffocating]}
Golem Grip:
  # The hold runs out unless a squeeze renews it.
  worth: 4
  requires: [Golem Body]
  moves:
    - with: stone
      cost: 3
      stat: might
      eased: 1
      effects: &grip {condition: held, rounds: 2, escape: might, hinders: {attacks: 1, escaping: 1}}
  sheet:
    abilities: [{name: golem squeeze, damage: 4, stat: might, automatic: true, against: in its grip, effects: *grip}]
  unmodelled: [a hold that is not kept up lasts a round too long]
Golem Healing: {quick_rests: -1}
Golem Stomp:
  worth: 3
  sheet:
    abilities: [{cost: 4, stat: might, damage: 3, area: true, centred: true, friendly_fire: true, effects: prone}]
  unmodelled: [pushing foes away instead]
Good Advice:
  # Help with an attack, and its extra asset.
  worth: 2
  sheet:
    abilities:
      - range: immediate
        effects: {against: not itself, buff: advised, eases: {attacks: 2}, asset: true, until: attacks, rounds: 1}
  unmodelled: [help with other tasks]
Gravity Cleave: {worth: 5, sheet: {attacks: [{damage: 6, range: short, stat: intellect, cost: 3}]}}
Greater Beast Form:
  worth: 2
  requires: [Beast Form, Animal Shape]
  pools: {speed: 2}
  edge: {might: 1, speed: 1}
  unmodelled: [it counts in any shape]
Greater Controlled Change: {unmodelled: [""]}
Greater Designation:
  worth: 3
  requires: [Designation]
  sheet:
    abilities:
      - effects: [{to: foes, range: very long, remove: guilty}, {to: foes, curse: guilty, hinders: {defense: 1}}]
  unmodelled: [the cap on assets]
Greater Enhanced Intellect: {worth: 4, repeats: true, pools: {intellect: 6}}
Greater Enhanced Might: {worth: 4, repeats: true, pools: {might: 6}}
Greater Enhanced Potential: {worth: 4, repeats: true, points: 6}
Greater Enhanced Speed: {worth: 4, repeats: true, pools: {speed: 6}}
Greater Frenzy:
  worth: 4
  sheet: {triggers: [{when: fight starts, cost: 4, effects: {buff: frenzied, edge: {might: 2, speed: 2}}}]}
  unmodelled: [the bar on spending Intellect]
Greater Healing Touch:
  # 25 points fill nearly any pool. Agents hold back healing that would mostly go to waste.
  worth: 5
  sheet:
    abilities:
      - cost: 4
        range: immediate
        effects:
          against: not made whole
          buff: made whole
          then: [{heal: 25, pool: might}, {heal: 25, pool: speed}, {heal: 25, pool: intellect}]
  unmodelled: [it is once a fight and not once a day]
Greater Skill With Attacks: {worth: 5, repeats: true, options: weapon class, skills: {$choice: trained}}
Greater Skill With Defense: {worth: 5, repeats: true, options: defense, skills: {$choice: trained}}
Guide Bolt:
  worth: 2
  moves:
    - {with: [bow, crossbow, crank crossbow, heavy crossbow], range: short, cost: 4, stat: intellect, eased: 1,
      extra_damage: 2}
  unmodelled: [guiding an ally's shot]
Gunner: {worth: 5, bonuses: [{to: gun, extra_damage: 1}]}
Hard to Distract: {worth: 4, skills: {intellect defense: trained}}
Hard to Hit: {worth: 5, skills: {speed defense: trained}}
Hard to See: {unmodelled: [""]}
Hard-Won Resilience: {worth: 5, extra_armor: 1, skills: {might defense: trained}}
Hardened by the End: {worth: 4, skills: {might defense: trained}}
Hardiness: {worth: 4, skills: {might defense: trained}}
Have Spacesuit, Will Travel:
  worth: 4
  extra_armor: 1
  sheet: {immune: [suffocating]}
  unmodelled: [the focus should offer it and not grant it]
Heads-Up Display:
  worth: 3
  sheet:
    triggers:
      - {when: turn starts, cost: 2, effects: {buff: locked on, eases: {attacks: 1}, asset: true, until: attacks}}
Healing Pulse:
  # The two uses are the ten-minute and one-hour rests. The one-action rest is left to each PC.
  worth: 3
  sheet:
    abilities:
      - cost: 3
        uses: 2
        effects: [{to: allies, against: not npc, heal: $tier+3}, {to: allies, against: npc, heal: 2}]
  unmodelled:
    - the rests that it uses are neither checked nor marked off
    - each PC's own tier and bonus to rests
    - healing Intellect
    - an NPC regains 2 and not its level
Healing Touch:
  worth: 3
  sheet: {abilities: [{cost: 1, range: immediate, effects: *harder-with-each-touch}]}
  unmodelled: [healing Speed or Intellect, skill and Effort on the roll, earlier fights should make it harder]
Heroic Monster Bane: {unmodelled: [""]}
Hidden Reserves: {unmodelled: [""]}
Horde Fighting:
  # One foe at hand is marked, to find out whether there is a second.
  worth: 3
  sheet:
    triggers:
      - when: turn ends
        while: engaged
        effects:
          - {to: foes, targets: 1, curse: in the way, rounds: 1}
          - to: foes
            targets: 1
            against: not in the way
            then: {to: self, buff: amid the horde, eases: {speed defense: 1}, asset: true, rounds: 1}
  unmodelled: [taking the asset on attacks, it should count only against the foes at hand]
Hunter's Drive:
  # With Quarry counted in.
  worth: 2
  requires: [Quarry]
  sheet:
    abilities:
      - cost: 7
        effects:
          - {buff: hunting, eases: {attacks: 1, defense: 1}, training: true}
          - {buff: driven, eases: {attacks: 1, defense: 1}, asset: true, rounds: 100}
    triggers: [{name: the drive is spent, when: fells, while: driven, effects: {to: self, remove: driven}}]
  unmodelled: [it counts against every foe until the hunter fells one, starting it later with no action]
Hurl Flame:
  worth: 4
  requires: [Shroud of Flame]
  sheet: {attacks: [{damage: 4, type: fire, range: short, stat: intellect, cost: 2, while: shrouded}]}
Ice Armor:
  worth: 5
  sheet: {triggers: [{when: fight starts, cost: 1, effects: {buff: ice-clad, armor: 1, resist: {cold: 2}}}]}
Ice Creation: {unmodelled: [""]}
Ice Storm:
  worth: 2
  requires: [Cold Burst]
  bonuses:
    - {to: Cold Burst, effects: {defense: might, curse: iced over, hinders: {all tasks: 2}, rounds: minute, tags: cold}}
  unmodelled: [allies in the burst should not be blinded]
Ignore Affliction:
  worth: 2
  sheet:
    abilities:
      - cost: 5
        stat: might
        effects: {remove: [blinded, dazed, deafened, diseased, hampered, poisoned]}
  unmodelled: [conditions that take away one's turn, a creature's own curses, it should end only one at a time]
Illuminating Touch: {unmodelled: [""]}
Immovable: {worth: 2, pools: {might: 3}, unmodelled: [resisting being moved or knocked down]}
Improved Absorb Kinetic Energy: {worth: 4, requires: [Absorb Kinetic Energy], sheet: {resist: {physical: 1}}}
Improved Apportation:
  worth: 3
  sheet: {abilities: [{cost: 6, uses: 3, effects: {summon: {name: Apported creature, level: 3}}}]}
  unmodelled: [creatures with powers, more than three uses]
Improved Companion:
  worth: 2
  sheet: {triggers: [{when: fight starts, effects: {to: allies, buff: well led, rounds: 1}}]}
  unmodelled: [followers other than a beast companion]
Improved Designation:
  worth: 2
  requires: [Designation]
  sheet:
    abilities:
      - damage: 0
        automatic: true
        against: not guilty
        effects:
          - {to: foes, range: very long, remove: guilty}
          - {curse: guilty, hinders: {defense: 1}}
          - {to: foes, targets: 1, against: not guilty, curse: guilty, hinders: {defense: 1}}
  unmodelled: [the cap on assets]
Improved Gravity Cleave: {worth: 3, sheet: {abilities: [{cost: 9, damage: 6, range: long, area: true}]}}
Improved Monster Bane: {unmodelled: [""]}
Improved Recovery: {worth: 4, quick_rests: 1}
Increasing Determination:
Incredible Health: {worth: 1, sheet: {immune: [disease]}}
Incredible Running Speed: {worth: 2, sheet: {movement: long}, unmodelled: [a long move as part of another action]}
Inferno Trail: {unmodelled: [""]}
Infiltrator:
Innate Power:
  # Charge Weapon and Power Crash each come in a form that Might pays for.
  unmodelled: [paying from Speed]
Insight:
Inspire Action:
  worth: 2
  sheet:
    abilities: [{cost: 4, range: long, effects: {against: not itself, urge: true}}]
  unmodelled: [actions other than a plain attack]
Inspire the Innocent:
  # The rules set no limit; `uses` keeps it from being endless.
  worth: 2
  requires: [Designation]
  sheet: {abilities: [{cost: 3, uses: 3, effects: {to: allies, against: [not judge, not npc], heal: $tier+3}}]}
  unmodelled: [a free action in place of the recovery, more than three uses, allies need not be named innocent]
Interface:
Iron Fist:
  # Medium and eased, not light with a bonus, so that No Need for Weapons adds nothing to it.
  worth: 3
  weapons: [{name: iron fist, weight: medium, eased: 1, kind: crushing, held: false, is: unarmed}]
Iron Punch:
  worth: 1
  sheet: {abilities: [{cost: 5, damage: 6, kind: crushing, range: short}]}
  unmodelled: [the need for metal at hand, more targets for Effort]
Just a Bit Mad: {worth: 4, skills: {intellect defense: trained}}
Knock Out:
  worth: 2
  moves:
    - {with: melee, cost: 5, stat: might, damage: 0, up_to_level: 3, effort_raises_level: true,
      effects: {defense: might, condition: asleep}}
  unmodelled: [a blow should not wake the foe, Effort for a longer sleep]
Lethal Damage: {worth: 5, options: attack, bonuses: [{to: $choice, extra_damage: 5}]}
Lethal Vibration:
  worth: 3
  sheet:
    abilities:
      - {cost: 7, stat: might, damage: 0, up_to_level: 2, effort_raises_level: true, effects: {steps_down: 3}}
      - {name: stunning vibration, cost: 7, stat: might, damage: 6, type: sonic, effects: stunned}
  unmodelled: [its different effect on a PC]
Living Light: {unmodelled: [""]}
Living Wall:
  worth: 2
  sheet: {triggers: [{when: foe leaves, cost: 3, stat: might, effects: strike}]}
  unmodelled: [stopping the foe, striking those who enter, paying only once]
Machine Companion: {worth: 4, sheet: {followers: [{name: Machine companion, level: 3}]}}
Magnetic Field:
  # As Field of Gravity.
  worth: 2
  sheet:
    triggers:
      - when: is damaged
        only: missile
        unless: *energy
        cost: 4
        effects: [{heal: as dealt}, {buff: in a magnetic field, resist: {missile: all}, rounds: 1}]
  unmodelled: [what is not metal should pass, what a missile does besides damage]
Make Judgment:
Master of Unarmed Fighting Style:
  worth: 2
  skills: {unarmed: specialized}
  unmodelled: [the damage for one who is specialized already]
Masterful Armor Modification: {worth: 4, extra_armor: 1, unmodelled: [modifications other than more Armor]}
Mentally Tough: {worth: 4, skills: {intellect defense: trained}}
Mind for Might:
  worth: 1
  moves: [{with: melee, stat: intellect}]
  unmodelled: [swapping pools for anything but a plain melee attack]
Mind Games:
  worth: 3
  sheet:
    abilities:
      - cost: 3
        damage: 0
        range: short
        defense: intellect
        against: [not beast, not mindless]
        effects: {condition: stunned, each_round: {condition: dazed, rounds: 2}}
  unmodelled: [the foe must know the language]
Mind of a Leader:
Mind Surge: {worth: 2, sheet: {abilities: [{uses: 1, effects: {heal: 9, pool: intellect}}]}}
Miraculous Health:
  worth: 2
  sheet:
    triggers: [{when: is damaged, while: impaired, uses: 1, effects: {defense: might, then: {to: self, heal: 1}}}]
  unmodelled:
    - steps that empty no pool or that end one's fight
    - the roll is of Intellect and not Might
    - it may come on a later blow
Misdirect:
  # One foe at hand is marked, to find out whether there is a second.
  worth: 2
  sheet:
    triggers:
      - name: sizes up the crowd
        when: turn ends
        while: engaged
        effects:
          - {to: foes, targets: 1, curse: in the way, rounds: 1}
          - {to: foes, targets: 1, against: not in the way, then: {to: self, buff: crowded, rounds: 1}}
      - when: is missed
        unless: [intellect, area]
        while: crowded
        cost: 3
        stat: speed
        effects: {to: foes, targets: 1, defense: speed, damage: 4}
  unmodelled: ["the attack's own damage: it is always 4"]
Monster Bane: {worth: 4, bonuses: [{to: weapon, extra_damage: 1}], unmodelled: [more damage to huge foes]}
Monster Lore:
Mount: {worth: 2, sheet: {followers: [{name: Mount, level: 3}]}, unmodelled: [riding it]}
Move Metal:
Movement Skills:
Moving Like Water:
  worth: 5
  sheet:
    triggers:
      - when: turn starts
        while: engaged
        cost: 3
        stat: speed
        effects: {buff: flowing, eases: {attacks: 1, speed defense: 1}, asset: true, rounds: minute}
Multiple Quarry: {unmodelled: [""]}
Natural Charisma:
Never Fumble: {worth: 2, sheet: {immune: [disarmed]}, unmodelled: [ignoring other intrusions on a 1]}
Not Dead Yet: {unmodelled: [""]}
Nothing but Defend:
  worth: 1
  sheet: {abilities: [{effects: {buff: only defending, eases: {defense: 2}, training: true, rounds: 1}}]}
Nullify Sound:
  worth: 1
  sheet:
    abilities: [{cost: 3, stat: might, effects: {to: allies, buff: in silence, resist: {sonic: all}, rounds: minute}}]
  unmodelled: [silencing speech, leaving the zone]
Out of Harm's Way: {worth: 5, skills: {speed defense: trained}}
Outlast the Foe:
  worth: 2
  sheet:
    conditions: [{buff: warming up, rounds: 5}]
    triggers:
      - when: turn starts
        while: not warming up
        uses: 1
        effects: {buff: outlasting, eases: {all tasks: 1}, asset: true, extra_damage: 1}
Overawe:
  worth: 4
  sheet:
    abilities:
      - {cost: 5, damage: 0, range: long, defense: intellect,
        effects: {condition: paralyzed, rounds: 100, escape: intellect}}
  unmodelled: [damage to demons and spirits]
Perfect Control: {unmodelled: [""]}
Perfect Speed Burst:
  worth: 4
  sheet:
    triggers: [{when: turn ends, while: engaged, cost: 6, stat: speed, effects: {to: foes, targets: 1, strike: true}}]
  unmodelled: [a second action other than a plain attack on a foe at hand]
Poison Crafter: {worth: 2, sheet: {resist: {poison: 5}}, unmodelled: [training in defense against poison]}
Post-Apocalyptic Survivor: {worth: 4, skills: {might defense: trained}}
Power Crash:
  worth: 2
  sheet:
    abilities:
      - {cost: 3, damage: 2, type: energy, area: true, centred: true, friendly_fire: true}
      - {name: Power Crash (Might), cost: 3, stat: might, damage: 2, type: energy, area: true, centred: true,
        friendly_fire: true}
  unmodelled: [setting it off at a distance with a ranged weapon]
Power Strike:
  worth: 2
  moves: [{with: any, cost: 3, stat: might, effects: prone}]
  unmodelled: [Effort for a larger foe]
Powered Armor:
  # Its Armor is the focus's gear.
  worth: 5
  sheet: {senses: [dark sight], immune: [suffocating]}
  unmodelled: [the limit of its sight to short range]
Practiced in Light Armor: {worth: 2, armor_practice: 1, unmodelled: [it should not help with heavier armor]}
Practiced With Guns: {worth: 3, bonuses: [{to: gun, practiced: true}]}
Practiced With Swords: {worth: 3, bonuses: [{to: [rapier, sword, greatsword], practiced: true}]}
Precise Cut: {worth: 4, bonuses: [{to: light weapon, extra_damage: 1}]}
Precision: {worth: 5, bonuses: [{to: thrown, extra_damage: 2}]}
Precognition:
  worth: 4
  sheet: {triggers: [{when: fight starts, cost: 6, effects: {buff: foreseeing, eases: {defense: 1}, asset: true}}]}
  unmodelled: [the asset against ambushes]
Preternatural Senses: {worth: 2, skills: {initiative: trained}, unmodelled: [never being surprised]}
Protector:
  worth: 3
  sheet:
    triggers:
      - when: turn ends
        effects: {to: allies, targets: 1, against: not itself, buff: watched over, eases: {speed defense: 1},
          asset: true, rounds: 1}
  unmodelled: [the charge is the weakest ally at hand as each turn ends]
Psychic Burst:
  worth: 4
  sheet:
    attacks:
      - {damage: 3, type: intellect, tags: psychic, defense: intellect, range: short, targets: 3, stat: intellect,
        cost: 3}
  unmodelled: [more targets for more points]
Psychic Suggestion:
  worth: 2
  sheet:
    abilities:
      - {cost: 4, damage: 0, range: short, defense: intellect, hindered: 1, effects: {condition: controlled, rounds: 1}}
  unmodelled: [orders other than to attack an ally]
Psychokinetic Attack:
  worth: 4
  sheet: {attacks: [{damage: 6, kind: crushing, range: short, stat: intellect, cost: 5}]}
  unmodelled: [hurling one foe at another, shattering objects]
Punish All the Guilty:
  worth: 3
  requires: [Designation]
  moves: [{with: melee, cost: 3, stat: speed, targets: 5, against: guilty}]
  unmodelled: [the extra point with Spin Attack]
Punish the Guilty:
  worth: 2
  requires: [Designation]
  moves: [{with: any, name: punishing blow, while: punishing, against: guilty, extra_damage: 2}]
  sheet: {abilities: [{cost: 2, stat: might, effects: {buff: punishing, rounds: 100}}]}
  unmodelled: [its use with a power or another move]
Push on Through: {unmodelled: [""]}
Quarry:
  # The first foe that the hunter fells is taken to be the quarry.
  worth: 2
  sheet:
    abilities: [{cost: 2, effects: {buff: hunting, eases: {attacks: 1, defense: 1}, training: true}}]
    triggers: [{name: the hunt ends, when: fells, while: hunting, effects: {to: self, remove: hunting}}]
  unmodelled: [it counts against every foe until the hunter fells one]
Quick Block: {worth: 5, skills: {speed defense: trained}, unmodelled: [it should lapse with a heavy weapon]}
Quick Death: {worth: 4, moves: [{with: any, cost: 2, stat: speed, extra_damage: 4, recharge: 1}]}
Quick Strike: {worth: 4, moves: [{with: melee, cost: 4, stat: speed, eased: 2, effects: dazed}]}
Rally to Me:
  worth: 1
  sheet:
    abilities:
      - cost: 2
        effects: {to: allies, against: not itself, buff: rallied, eases: {attacks: 1}, asset: true, until: attacks}
  unmodelled: [allies who arrive later, taking the asset on a defense]
Rapid Attack:
  worth: 5
  moves: [{with: main, cost: 3, stat: speed, strikes: 2}]
  unmodelled: [adding it to any action but a plain attack]
Reactive Field:
  worth: 5
  extra_armor: 2
  sheet: {triggers: [{when: is hit, only: melee, effects: {damage: 4, type: electricity}}]}
Reinforcing Field: {unmodelled: [""]}
Repel Metal: {unmodelled: [""]}
Resilient Ice Armor:
  worth: 5
  requires: [Ice Armor]
  sheet: {triggers: [{when: fight starts, while: ice-clad, effects: {buff: thick ice, armor: 1}}]}
Resist the Elements:
  worth: 3
  sheet: {resist: {ambient: 2, speed: 2, intellect: 2}}
  unmodelled: [Might damage that ignores Armor]
Restore Life:
Resuscitate:
  # A step up the track needs a point in the empty pool.
  worth: 2
  sheet: {abilities: [{cost: 6, range: immediate, effects: {against: impaired, heal: 1, steps_up: 1}}]}
  unmodelled: [raising the dead]
Return to Sender:
  worth: 4
  sheet:
    triggers:
      - {when: is missed, only: melee, unless: intellect, once_a_round: true, cost: 3, stat: speed, effects: strike}
  unmodelled: [a Might defense should not count]
Safe Fall: {worth: 1, sheet: {resist: {falling: 5}}}
Sensing Package: {worth: 1, sheet: {senses: [dark sight]}}
Shattering Shout:
  worth: 2
  sheet: {abilities: [{cost: 5, stat: might, damage: 4, type: sonic, range: long, ignores_armor: true}]}
  unmodelled: [the round's delay, shattering objects, Effort as for an area]
Shield Burst:
  worth: 2
  requires: [Force Field Shield]
  bonuses:
    - {to: shield, extra_damage: 2}
    - to: shield melee
      effects:
        - {curse: at the burst, rounds: 1}
        - {to: foes, against: not at the burst, damage: 2, type: energy}
        - {remove: at the burst}
  unmodelled: [the burst around a thrown shield, Effort as for an area]
Shield Master:
  # A choice and not a trigger, since one who is specialized would be hindered for nothing.
  worth: 2
  if_shield:
    sheet:
      abilities:
        - effects:
            - {buff: behind the shield, eases: {speed defense: 1}, training: true, hinders: {attacks: 1}, rounds: 1}
            - urge
  unmodelled: [any action with it but a plain attack without Effort]
Shield Training: {worth: 4, if_shield: {assets: {speed defense: 1}}}
Shock:
  worth: 3
  sheet:
    abilities: [{name: shocking touch, cost: 1, damage: 3, type: electricity}]
    triggers:
      - when: fight starts
        cost: 1
        effects: {buff: armed with lightning, extra_damage: 1, only: [slashing, stabbing, crushing]}
  unmodelled: [it goes to all that cuts or stabs or crushes and not to one weapon]
Shroud of Flame:
  worth: 4
  sheet:
    triggers:
      - {when: fight starts, cost: 1, effects: {buff: shrouded, resist: {fire: 2}}}
      - {name: shroud burns, when: is hit, only: melee, while: shrouded, effects: {damage: 2, type: fire}}
      - {name: shroud singes, when: is missed, only: melee, while: shrouded, effects: {damage: 2, type: fire}}
Slippery: {worth: 2, skills: {escaping: trained}}
Slippery Customer:
  worth: 2
  skills: {speed defense: trained}
  unmodelled: [it should lapse in medium or heavy armor, free Effort to escape]
Snap Shot:
  worth: 5
  moves: [{with: gun, also: second shot}, {with: gun, name: second shot, hindered: 2}]
Sneak: {worth: 3, skills: {initiative: trained}}
Sniper's Aim: {worth: 4, assets: {ranged attacks: 1}}
Soothe the Savage:
  worth: 2
  sheet:
    abilities:
      - {cost: 2, damage: 0, range: short, defense: intellect, against: [beast, not machine],
         effects: {condition: stunned, rounds: minute, until: attacked}}
  unmodelled: [the limit to 30 feet, keeping it up past a minute]
Sound Conversion Barrier:
  worth: 5
  extra_armor: 1
  sheet: {resist: {electricity: 2, energy: 2, fire: 2, light: 2, radiation: 2}}
Special Shot:
  worth: 2
  moves: [{with: gun, extra_damage: -1, against: armed, effects: disarmed}]
  unmodelled: [shots that slow a foe or strip its gear]
Specialized Basher: {worth: 5, requires: [Golem Body], skills: {stone: specialized}}
Specialized Throwing: {worth: 5, skills: {thrown: specialized}}
Speed Burst:
  worth: 2
  sheet:
    triggers:
      - when: turn ends
        while: engaged
        cost: 4
        stat: speed
        recharge: 1
        effects:
          - {to: foes, targets: 1, strike: true}
          - {to: self, curse: winded, rounds: 2, each_round: dazed}
  unmodelled: [a second action other than a plain attack on a foe at hand]
Sprint and Grab:
  worth: 1
  sheet: {abilities: [{cost: 2, stat: speed, only_stat: true, damage: 0, charge: true, power: false, effects: held}]}
  unmodelled: [the limit on size]
Stalker: {worth: 1, assets: {running: 1}}
Stare Them Down: {worth: 4, skills: {intellect defense: trained}}
Still As a Statue:
  sheet:
    abilities:
      - cost: 5
        stat: might
        target: self
        effects:
          {condition: asleep, rounds: fight, until: never, resist: {might: 10, speed: 10, intellect: 10, ambient: 10}}
  unmodelled: [being shaken awake]
Straightforward: {worth: 1, options: [running, smashing], skills: {$choice: trained}}
Stronger Together:
  worth: 4
  requires: [Beast Companion]
  sheet:
    triggers:
      - when: turn starts
        effects:
          to: allies
          against: companion
          buff: side by side
          eases: {defense: 1}
          asset: true
          rounds: 1
          then: {to: self, buff: side by side, extra_damage: 2, eases: {defense: 1}, asset: true, rounds: 1}
Stun Attack:
  worth: 2
  moves: [{with: any, cost: 6, stat: speed, effects: {chance: 30, condition: stunned}}]
  unmodelled: [Effort on the task to stun, the lower cost for having it twice]
Sturdy: {worth: 4, skills: {might defense: trained}}
Subconscious Defense: {worth: 4, assets: {speed defense: 1}}
Subsonic Rumble:
  sheet:
    abilities:
      - cost: 2
        effects: {to: foes, range: short, curse: shaken by a rumble, hinders: {intellect defense: 2}, rounds: minute}
  unmodelled: [sparing defenses against anything but fear and persuasion]
Summon Demon:
  # Always with the level of Effort that makes it obey.
  worth: 2
  sheet:
    abilities:
      - cost: 10
        effort: 1
        uses: 1
        effects:
          summon:
            name: Summoned demon
            level: 5
            health: 25
            damage_cap: {mundane: 1}
            attacks: [{name: rotting touch, damage: 5, type: necrotic}]
            conditions: {buff: bound, rounds: minute}
            triggers: {name: fades away, when: turn starts, while: not bound, effects: {leave: vanishes}}
  unmodelled: [possession, passing through walls]
Sunlight: {unmodelled: [""]}
Surprise Attack:
  worth: 3
  moves: [{with: any, against: [surprised, yet to act], eased: 1, extra_damage: 2}]
  unmodelled: [its use with a power or another move, the cap on assets]
Telekinesis:
Telepathic:
Telepathic Network:
Throw:
  worth: 1
  moves: [{with: unarmed, cost: 2, stat: might, effects: [knock back, prone]}]
  unmodelled: [the need for Enlarge, the limit on size]
Throw Enchanted Weapon: {worth: 2, moves: [{with: main melee, weight: light, range: short, stat: speed}]}
Throw Force Shield:
  worth: 4
  requires: [Force Field Shield]
  weapons: [{name: thrown force shield, weight: light, kind: crushing, range: short, held: false, is: shield thrown}]
Thunder Beam:
  worth: 3
  sheet:
    attacks:
      - damage: 2
        type: sonic
        range: long
        stat: might
        cost: 2
        effects:
          {defense: might, curse: resonating, escape: might, each_round: {damage: 1, type: sonic, ignores_armor: true}}
    abilities:
      - name: resonant weapon
        cost: 2
        stat: might
        effects: {buff: resonant weapon, extra_damage: 1, only: melee, rounds: minute}
Tolerance: {worth: 1, sheet: {immune: [disease]}, unmodelled: [training against poison and radiation]}
Totally Chill: {worth: 4, quick_rests: 1}
Tough It Out: {worth: 4, sheet: {resist: {physical: 1}}}
Tower of Intellect: {worth: 4, skills: {intellect defense: trained}}
Tower of Will: {worth: 4, pools: {intellect: 3}, skills: {intellect defense: trained}}
Tracker:
Trained Basher: {worth: 5, requires: [Golem Body], skills: {stone: trained}}
Trained Gunner: {worth: 5, skills: {gun: trained}, unmodelled: [taking Spray instead]}
Trained Slayer: {worth: 5, skills: {rapier: trained, sword: trained, greatsword: trained}}
True Defender: {worth: 1, skills: {guarding: specialized, healing: specialized}, unmodelled: [the limit to one ward]}
True Guardian:
  worth: 2
  sheet:
    abilities:
      - {cost: 2, stat: might, effects: {to: allies, buff: guarded, eases: {defense: 1}, asset: true, rounds: 1}}
  unmodelled: [barring the way at the same time]
Twisting the Knife:
  # The recharge keeps one twist from being the hit that allows the next.
  worth: 2
  moves: [{with: melee weapon, cost: 4, stat: speed, automatic: true, recharge: 1, against: freshly struck}]
  sheet:
    triggers: [{name: leaves an opening, when: hits, only: melee, effects: {curse: freshly struck, rounds: 2}}]
  unmodelled: [bonuses to damage should not count]
Ultra Enhancement: {worth: 5, pools: {might: 5, speed: 5, intellect: 5}, extra_armor: 1}
Unarmed Fighting Style: {worth: 5, skills: {unarmed: trained}}
Unarmored Fighter: {worth: 4, if_unarmored: {skills: {speed defense: trained}}}
Undo: {unmodelled: [""]}
Unmovable:
  worth: 1
  sheet: {triggers: [{when: is hit, while: prone, cost: 3, stat: might, effects: {to: self, remove: prone}}]}
  unmodelled: [resisting a knock back]
Use Senses of Others:
Using the Environment:
  worth: 4
  sheet: {abilities: [{cost: 4, effects: {buff: using the ground, eases: {attacks: 1, speed defense: 1}, rounds: 100}}]}
Wall of Lightning:
  worth: 2
  sheet:
    abilities:
      # The wall does the harm, so Effort adds nothing.
      - {cost: 6, uses: 1, damage: 0, range: short, automatic: true, area: true, friendly_fire: true,
        effects: {damage: 10, type: electricity}}
  unmodelled: [the wall after its first discharge]
War Flesh:
  worth: 3
  weapons: [{name: claws, weight: medium, kind: slashing, held: false, is: unarmed}]
Warding Shield: {worth: 4, if_shield: {extra_armor: 1}}
Weapon Crafter:
Weapon Defense: {worth: 5, skills: {speed defense: trained}, unmodelled: [it should lapse without the weapon]}
Weapon Master: {worth: 5, bonuses: [{to: main, extra_damage: 1}]}
Weaponization:
  worth: 2
  weapons: [{name: built-in blade, weight: medium, kind: slashing, held: false, practiced: true, is: implant}]
  skills: {implant: trained}
Wear It Well: {worth: 4, if_armored: {extra_armor: 1}}
Weather the Vicissitudes:
  worth: 5
  extra_armor: 1
  sheet: {resist: {ambient: 1, speed: 1, intellect: 1}}
  unmodelled: [Might damage that ignores Armor]
Weight of the World:
  worth: 4
  sheet: {abilities: [{cost: 6, damage: 0, range: short, defense: might, effects: paralyzed}]}
  unmodelled: [more targets for Effort]
Weighty:
  worth: 2
  sheet:
    abilities:
      - {cost: 1, damage: 0, range: short, defense: might,
        effects: {condition: held, rounds: 1, hinders: {all tasks: 1}}}
  unmodelled: [the focus should offer it and not grant it]
Whirlwind of Throws:
  worth: 3
  sheet:
    abilities:
      - {cost: 5, stat: speed, damage: 3, range: short, area: true, friendly_fire: true, hindered: 1, is: thrown}
Will of Legend:
  worth: 3
  sheet: {immune: [controlled, frightened]}
  unmodelled: [sways of the mind other than control and fear]
Willing Sacrifice: {unmodelled: [""]}
Wing Weapons:
  worth: 3
  weapons: [{name: wings, weight: medium, kind: crushing, held: false, practiced: true}]
Wings of Fire:
  worth: 3
  requires: [Shroud of Flame]
  sheet: {abilities: [{cost: 4, while: shrouded, effects: {condition: flying, rounds: minute}}]}
  unmodelled: [its slowness]
Winter Gauntlets:
  # A hold of level 1 takes an action to break, and next to no luck.
  worth: 4
  requires: [Frost Touch]
  bonuses: [{to: [Frost Touch, Freezing Touch], extra_damage: 3, effects: {condition: held, level: 1}}]
  sheet:
    triggers:
      - when: fight starts
        while: frosted weapon
        effects: {buff: armed with winter, extra_damage: 2, only: [slashing, stabbing, crushing]}
      - name: freezes in place
        when: hits
        only: [slashing, stabbing, crushing]
        at_least: 1
        while: frosted weapon
        effects: {condition: held, level: 1}
  unmodelled: [it goes to all that cuts or stabs or crushes and not to one weapon]
Wound Tender: {worth: 2, skills: {healing: trained}}
