Bad Medicine:
  worth: 2
  sheet:
    abilities:
      - {name: Bad Medicine (prepare), while: not holding a dose, effects: {buff: holding a dose, until: attacks}}
      - &jab {cost: 2, stat: speed, or_stat: intellect, only_stat: true, power: false, damage: 0, eased: 1,
         while: holding a dose, against: living, effects: stunned}
      - {<<: *jab, name: Bad Medicine (knock out), cost: 7, effort: 2,
         effects: {condition: asleep, rounds: fight, until: never}}
Band of Followers: {worth: 5, sheet: {followers: [{name: Band follower, level: $growth+3, count: 4}]}}
Basic Follower: {worth: 3, repeats: true, sheet: {followers: [{name: Basic follower, level: $growth+2}]}}
Basic Necromancy-v1:
  # The stacks count the bodies, and those beyond the first.
  worth: 2
  sheet:
    triggers:
      - name: eye for a body
        when: foe falls
        against: &body [dead, not big, not spirit, not machine, not construct, not summoned]
        effects:
          - {while: able to raise a body, buff: able to raise two, stacks: 10}
          - {buff: able to raise a body, stacks: 11}
      - name: eye for an ally's body
        when: fight starts
        effects:
          to: allies
          range: very long
          against: not itself
          buff: marked for raising
          triggers:
            - name: call to rise
              when: dies
              while: *body
              effects:
                - {to: allies, range: very long, against: necromancer and able to raise a body,
                   buff: able to raise two, stacks: 10}
                - {to: allies, range: very long, against: necromancer, buff: able to raise a body, stacks: 11}
          then: {to: self, buff: necromancer}
    abilities:
      - name: Basic Necromancy
        cost: 3
        while: by a corpse and able to raise a body
        effects:
          - {spend: able to raise a body, then: {spend: able to raise two}}
          - {to: followers, against: animated, leave: vanishes}
          - summon:
              {name: Animated corpse, level: 1, nature: undead, temperament: mindless, conditions: [{buff: animated}]}
Basic Necromancy-v2:
  # One that is cut down needs mending before it can be raised again.
  like: Basic Necromancy-v1
  improves: [{ability: Basic Necromancy-v2, in: abilities, set: {timing: last}}]
Battle Competence: {worth: 4, practiced: [light, medium, heavy], freely_uses_armor: [light, medium, heavy]}
Beast Betterment:
  worth: 2
  sheet: {triggers: [{when: rests, while: by its follower, effects: {heal: 3, pool: any}}]}
Beast Call:
  worth: 2
  sheet:
    abilities:
      - cost: 5
        while: not on a starship
        effects: {summon: {name: Called beast, level: 4, nature: animal}, concentration: true}
Beast Communication:
Beast Companion:
  worth: 4
  sheet: {followers: [{name: Beast companion, level: $growth+2, nature: animal, conditions: [{buff: companion}]}]}
  options:
    walking:
    flying: {improves: [{ability: Beast Companion, in: followers, set: {flying: true}}]}
    swimming: {improves: [{ability: Beast Companion, in: followers, set: {aquatic: true}}]}
Beast Eyes:
Beast Form:
  # The change takes a level of Effort, and further tries cost nothing.
  worth: 4
  weapons:
    - {name: beast claws, weight: medium, held: false, while: in beast form, is: unarmed beast}
    - {name: quick beast claws, weight: light, held: false, while: in beast form, is: unarmed beast}
  sheet:
    abilities:
      - cost: 3
        stat: might
        effort: 1
        while: [not in beast form, not straining to change]
        effects:
          - {buff: straining to change}
          - &change
            task: {stat: intellect, difficulty: 4}
            then:
              - {buff: in beast form, pools: {might: 4, speed: 2}, edge: {might: 1, speed: 1}, bars: intellect}
              - {buff: thick-hided, ignores: moderate, until: used, stacks: 2, lasts_while: in beast form}
      - {name: Beast Form (another try), while: [straining to change, not in beast form], effects: [*change]}
  unmodelled: [the nights on which it changes unwillingly, turning on allies, changing back and its penalty]
Beast Healing:
  worth: 2
  improves:
    - ability: Beast Form
      where: {buff: in beast form}
      add:
        then:
          - {against: [not unhurt, not healed by the change], mend: major, buff: healed by the change, injury: true}
Beast Senses:
  worth: 3
  assets: {initiative: 1}
  improves: [{ability: Beast Form, where: {buff: in beast form}, add: {grants: [alert]}}]
Better Sneak Attack:
  # The foe has its own turn in which to see to the wound.
  worth: 5
  assets: {Sneak Attack: 1}
  improves:
    - ability: Sneak Attack
      in: moves
      add:
        effects:
          curse: gashed
          until: [healed, rests]
          escape_takes_action: true
          triggers:
            - {name: bleeding gash, when: turn ends,
               effects: {to: self, damage: 5, ignores_armor: true, remove: gashed}}
Bigger:
  worth: 4
  requires: [Enlarge]
  sheet:
    abilities:
      - cost: 2
        stat: might
        timing: last
        while: not enlarged
        effects:
          - buff: enlarged
            edge: {might: 1}
            extra_damage: 4
            only: unarmed
            hinders: {dodge: 2}
            grants: big
            triggers:
              - {name: bigger size, when: rests, cost: 2, stat: might, effects: {buff: kept large, rounds: 1}}
              - {name: end of bigger size, when: rests, while: not kept large, effects: {to: self, remove: enlarged}}
          - {buff: bigger, lasts_while: enlarged}
          - &bulk {buff: bulky, ignores: moderate, until: used, stacks: 3, lasts_while: enlarged}
          - *bulk
Bigger Animal Shape:
  worth: 4
  improves:
    - ability: Animal Shape
      where: {buff: in animal shape}
      add:
        hinders: {dodge: 1}
        grants: [big]
        then:
          - {buff: a great beast, extra_damage: 4, eases: {melee attacks: 1}, asset: true, counts: {only: unarmed},
             lasts_while: in animal shape}
          - {buff: thick-furred, ignores: moderate, until: used, lasts_while: in animal shape}
Bigger Beast Form:
  # The form ignores its first moderate wound already, so this is taken to be a second.
  worth: 4
  requires: [Beast Form]
  weapons: [{name: great beast claws, weight: heavy, held: false, while: in beast form, is: unarmed beast}]
  improves:
    - ability: Beast Form
      where: {buff: in beast form}
      add:
        hinders: {dodge: 1}
        grants: [big]
        then:
          - {buff: long-limbed, eases: {melee attacks: 1}, asset: true, counts: {only: unarmed},
             lasts_while: in beast form}
          - {buff: thick-hided, ignores: moderate, until: used, stacks: 2, lasts_while: in beast form}
Black Thumb:
Blast:
  worth: 5
  options: [energy, fire, cold, electricity, force, acid, sonic, light]
  sheet:
    attacks: [{damage: 4, type: $choice, range: short, stat: intellect, cost: 1}]
    abilities:
      - name: Blast (added to another power)
        cost: 1
        free: true
        effects:
          - {buff: charged with a blast, extra_damage: 1, only: power, until: acts}
          - {buff: unable to add it to Blast, extra_damage: -1, counts: {tasks: blast}, until: acts}
      - {name: Blast (light), cost: 4, effort: 1, timing: last, while: in gloom,
         effects: {to: self, zone: glow of the blast, light: bright, follows: true}}
Blast Evil:
  worth: 3
  sheet:
    attacks:
      - {damage: 3, type: holy, stat: intellect, cost: 4, targets: 3, shared_effort: true, area_effort: true}
    conditions: [{buff: bane of evil, extra_damage: 3, counts: {tasks: blast evil, against: [undead, demon]}}]
  unmodelled: [driving out a possessor]
Blend In:
  worth: 1
  sheet:
    abilities:
      - cost: 4
        while: not blending in
        effects:
          - buff: blending in
            eases: {dodge: 2, stealth: 2}
            asset: true
            until: [attacks, uses]
            afterwards: {to: foes, range: very long, remove: heedless}
          - &overlook {to: foes, range: very long, curse: heedless, bars: attacks on its cause, up_to_level: 3,
             against: not animal}
          - {<<: *overlook, from_level: 4, up_to_level: 20, defense: intellect}
          - {to: foes, range: very long, against: animal, buff: keen-nosed, eases: {intellect defense: 1}, until: used}
          - {<<: *overlook, against: animal, up_to_level: 20, defense: intellect}
Blink of an Eye:
  # Its distance is twice very long.
  worth: 1
  sheet:
    abilities:
      - {cost: 4, stat: speed, timing: last, effects: [&in {move: toward foes, distance: very long}, *in]}
      - {name: Blink of an Eye (away), cost: 4, stat: speed, timing: last,
         effects: [&out {move: away from foes, distance: very long}, *out]}
Blood Fever:
  worth: 3
  options: [attacks, defense]
  sheet:
    conditions:
      - {buff: hot-blooded, eases: {$choice: 1}, asset: true,
         counts: {while: [out of might, out of speed, out of intellect, 2 moderate wounds, a major wound]}}
Blood Sorcery:
  worth: 1
  options: stat
  sheet:
    abilities:
      - free: true
        target: self
        while: not fed on blood
        effects:
          - {to: self, damage: moderate wound}
          - {buff: fed on blood, edge: {$choice: 1}, lasts_while: a moderate wound, injury: true}
Body as a Tool:
Bolt Rider:
  worth: 2
  sheet:
    abilities:
      - {cost: 4, effects: {move: toward foes, distance: long, leap: true}}
      - {name: Bolt Rider (away), cost: 4, effects: {move: away from foes, distance: long, leap: true}}
Bolts of Power:
  worth: 4
  sheet:
    attacks:
      - {cost: 5, stat: intellect, damage: 4, miss_damage: 1, type: electricity, range: short, targets: 4,
         shared_effort: true, area_effort: true}
Bone Lore:
Born to Pilot:
Bouncing Shield:
  worth: 3
  if_shield:
    sheet:
      abilities:
        - &bounce
          <<: &shield {stat: speed, weight: light, kind: crushing, range: short, timing: usual, while: with a shield,
                       area_effort: true}
          cost: 3
          targets: 3
          shared_effort: true
          afterwards:
            to: self
            task: {stat: speed, difficulty: 2}
            otherwise: &dropped {to: self, curse: shield dropped, bars: shield, escape_takes_action: true}
        - {<<: *bounce, name: Bouncing Shield (dazing), cost: 6, effort: 1, effects: dazed}
        - {<<: *bounce, name: Bouncing Shield (and back), targets: 2, also: [rebound], against: not alone}
        # Made by itself, this is a plain throw from which the shield does not return.
        - {<<: *shield, name: rebound, afterwards: *dropped}
Brainwashing:
  # A touch is a light attack.
  worth: 3
  sheet:
    abilities:
      - {cost: 6, damage: 0, defense: intellect, eased: 1, against: not mindless, up_to_level: 3,
         effort_raises_level: true, effects: {condition: controlled, rounds: fight}}
Brew Potion: {worth: 3, makes: {1: [low], 3: [low, medium], 6: [low, medium, advanced]}}
Brute Squad:
  # The buff keeps both actions to feats of strength.
  worth: 4
  bonuses: [{to: main melee}]
  sheet:
    abilities:
      - cost: 8
        stat: might
        free: true
        effects:
          - {buff: all brawn, bars: [ranged attacks, powers, cyphers], movement: immediate, rounds: 1}
          - extra action
Brute Strike:
  # A miss does not waste it, and the wait runs from the hit.
  worth: 5
  bonuses: [{to: main melee}]
  sheet:
    abilities:
      - {cost: 4, stat: might, free: true, recharge: 1, while: [not brutal, not spent from a brute strike],
         effects: {buff: brutal, extra_damage: 6, counts: {tasks: might tasks}, until: hits,
                   afterwards: {buff: spent from a brute strike, rounds: 2}}}
Built to Hack:
  # Effort on the least roll is never better than Effort on the task.
  if:
    - has: Disable Mechanism
      then: {sheet: {rerolls: [{with: Disable Mechanism, against: mindless, cost: 2, becomes: {1: 9, 3: 12}}]}}
Burgle:
  worth: 1
  if:
    - carries: light melee
      then:
        sheet:
          abilities:
            - cost: 2
              stat: speed
              while: [in cover and engaged, in gloom and engaged, not hidden]
              effects:
                to: foes
                targets: 1
                pick: strongest
                then:
                  task: {stat: speed, skill: stealth, difficulty: their level}
                  then: [{to: self, condition: hidden},
                         {to: self, buff: burgling, extra_attack: true, counts: {only: light weapon, against: near}}]
  unmodelled: [only the attack follows and only after hiding from a foe at hand]
