Talons or Claws:
  worth: 2
  sheet: {abilities: [&claws {cost: 1, stat: might, effects: {buff: taloned, extra_damage: 1, only: unarmed}}]}
  if:
    - has: Beast Form
      then: {sheet: {abilities: [{<<: *claws, name: Talons or Claws (as a beast), free: true, while: in beast form}]}}
Taunting Defense:
  worth: 1
  sheet:
    triggers:
      - when: is attacked
        only: melee
        optional: true
        cost: 2
        effects:
          buff: mocking
          eases: {defense: 1}
          until: attacked
          triggers: [{name: angered foe, when: would be hit, effects: {to: self, damage: minor wound}}]
Team-Up Ally:
  worth: 5
  sheet: {followers: [{name: Super ally, level: $growth+4}]}
  unmodelled: [the ally's own superhero ability, it always comes along]
Technology Expert:
Telekinesis:
  worth: 1
  sheet:
    abilities:
      - {<<: &reach {cost: 2, damage: 0, range: long}, against: armed, effects: disarmed}
      - {<<: *reach, name: Telekinesis (push), against: not big, effects: {move: away from owner, distance: immediate}}
      - {<<: *reach, name: Telekinesis (arm), effects: distracted}
      - {<<: *reach, name: Telekinesis (leg), effects: {curse: tugged at, hinders: {speed defense: 1}, rounds: 1}}
Telekinetic Crush:
  # No range is given, so it has that of Telekinesis.
  worth: 2
  sheet: {attacks: [{cost: 4, stat: intellect, damage: 6, range: long, hindered: 1, against: not living}]}
Telekinetic Throw:
  worth: 4
  sheet:
    attacks: [{cost: 5, stat: intellect, damage: 6, range: short}]
    abilities:
      - name: Telekinetic Throw (a foe)
        cost: 5
        damage: 0
        range: short
        against: [not big, not alone]
        effects:
          - {curse: seized, rounds: 1}
          - to: foes
            range: short
            against: not seized
            targets: 1
            pick: nearest
            defense: speed
            damage: 6
            then: {to: foes, range: short, against: its seized, damage: 6, remove: seized}
Telepathic:
Telepathic Bond:
Telepathic Message:
Telepathic Network:
Telepathic Prodigy:
Terrifying Gaze:
  worth: 5
  sheet:
    abilities:
      - cost: 6
        damage: 0
        defense: intellect
        range: short
        targets: 5
        shared_effort: true
        against: [living and watching, not mindless, not eyeless]
        effects: {condition: frightened, movement: none, tags: [gaze, psychic], rounds: fight, until: attacked,
                  lasts_while: watching}
Terrifying Image:
  # To flee a very long distance takes about a minute.
  worth: 5
  sheet:
    abilities:
      - {cost: 6, damage: 0, defense: intellect, range: long, targets: 5, shared_effort: true, against: not mindless,
         effects: {condition: frightened, tags: [illusion, psychic], rounds: minute}}
That Was a Feint:
  worth: 4
  sheet: {rerolls: [{with: main, cost: 5, stat: might, or_stat: speed, assets: 1}]}
The Wild Is on Your Side:
  worth: 2
  sheet:
    abilities:
      - cost: 5
        free: true
        while: in the wilderness
        effects:
          - buff: backed by the wild
            triggers:
              - name: the wild closes in
                when: turn starts
                effects: &beset {to: foes, range: short, curse: beset by the wild, hinders: {all tasks: 1},
                                 lasts_while: within short range}
          - *beset
Think Fast:
  worth: 2
  skills: {intellect defense: trained}
Throw:
  worth: 2
  sheet:
    triggers:
      - {when: hits, only: unarmed, at_least: 1, against: [not big, not down], optional: true, cost: 2, stat: might,
         effects: [knock back, prone]}
Throw Shield:
  worth: 1
  if_shield:
    sheet:
      abilities:
        - &throw
          {weight: light, kind: crushing, range: short, stat: speed, timing: usual, held: false, while: with a shield,
           afterwards: {to: self, task: {stat: speed, difficulty: 2},
                        otherwise: {to: self, curse: shield dropped, bars: shield, escape_takes_action: true}}}
        - {<<: *throw, name: Throw Shield (staggering), cost: 3, effort: 1, effects: dazed}
Throw Weapon:
  worth: 2
  if:
    - carries: non-heavy bladed weapon
      then:
        moves:
          - &hurl
            with: non-heavy bladed weapon
            weight: medium
            cost: 1
            stat: speed
            timing: usual
            range: short
            against: within short range
            afterwards: &catch
              {to: self, task: {stat: speed, difficulty: 4}, otherwise: {to: self, condition: disarmed}}
    - carries: non-heavy bashing weapon
      then:
        moves:
          - &blunt {<<: *hurl, name: Throw Weapon (blunt), with: non-heavy bashing weapon,
                    afterwards: {<<: *catch, task: {stat: speed, difficulty: 3}}}
    - carries: heavy bladed weapon
      then:
        moves: [{<<: *hurl, name: Throw Weapon (heavy), with: heavy bladed weapon, cost: 4, effort: 1, timing: last}]
    - carries: heavy bashing weapon
      then:
        moves:
          - {<<: *blunt, name: Throw Weapon (heavy and blunt), with: heavy bashing weapon, cost: 4, effort: 1,
             timing: last}
Thunder Crash:
  # Intellect pays for it, and Speed makes the attack.
  worth: 3
  sheet:
    abilities:
      - {cost: 2, free: true, effects: {buff: gathering thunder, until: acts}}
      - name: thunderclap
        while: gathering thunder
        stat: speed
        power: true
        damage: 2
        type: sonic
        range: long
        effects:
          curse: trembling
          each_round: {task: {stat: speed, difficulty: their level, skill: attacks}, damage: 1, type: sonic,
                       otherwise: {remove: trembling}}
Total Awareness:
  worth: 1
  sheet: {conditions: [{buff: totally aware, bonus_effort: {initiative: 2, perception: 2}}]}
Totally Chill:
  worth: 3
  quick_rests: 1
  unmodelled: [the quickened recovery mends no wounds, the hour's recovery is no shorter]
Tough:
  worth: 3
  wounds: {minor: 1}
Tower of Will:
  worth: 3
  pools: {intellect: 3}
  assets: {intellect defense: 1}
Towering Strike:
  # It is paid for on a hit, so a miss does not waste it.
  worth: 3
  sheet:
    abilities:
      - {cost: 3, stat: might, free: true, uses: 1, per: rest,
         effects: [{buff: towering, extra_damage: 4, only: melee, until: hits}]}
  unmodelled: [any melee blow counts as one of Might]
  # The sizes add up: one who is gargantuan is also huge and enlarged.
  if:
    - has: Enlarge
      then:
        improves:
          - ability: Towering Strike
            add:
              effects:
                - {while: enlarged, buff: towering while enlarged, extra_damage: 1, only: melee, until: hits}
                - {while: huge, buff: towering while huge, extra_damage: 2, only: melee, until: hits}
    - has: Bigger
      then:
        improves:
          - ability: Towering Strike
            add:
              effects:
                - {while: bigger, buff: towering while bigger, extra_damage: 1, only: melee, until: hits}
    - has: Gargantuan
      then:
        improves:
          - ability: Towering Strike
            add:
              effects:
                - {while: gargantuan, buff: towering while gargantuan, extra_damage: 1, only: melee, until: hits}
    - has: Colossal
      then:
        improves:
          - ability: Towering Strike
            add:
              effects:
                - {while: colossal, buff: towering while colossal, extra_damage: 2, only: melee, until: hits}
Towering Throw:
  worth: 2
  sheet:
    triggers:
      - <<: &throw {when: hits, only: unarmed, at_least: 1, optional: true, cost: 2, stat: might,
                    effects: [knock back, prone]}
        against: [not big, not down]
      - {<<: *throw, name: Towering Throw (a big foe), while: big, against: [big, not huge, not down]}
      - {<<: *throw, name: Towering Throw (a huge foe), while: huge, against: [huge, not down]}
  # The sizes add up: one who is gargantuan is also huge and enlarged.
  if:
    - has: Enlarge
      then:
        improves:
          - ability: Towering Throw
            in: triggers
            add:
              effects:
                - {while: enlarged, damage: 1, ignores_armor: true}
                - {while: huge, damage: 2, ignores_armor: true}
    - has: Bigger
      then:
        improves:
          - ability: Towering Throw
            in: triggers
            add:
              effects:
                - {while: bigger, damage: 1, ignores_armor: true}
    - has: Gargantuan
      then:
        improves:
          - ability: Towering Throw
            in: triggers
            add:
              effects:
                - {while: gargantuan, damage: 1, ignores_armor: true}
    - has: Colossal
      then:
        improves:
          - ability: Towering Throw
            in: triggers
            add:
              effects:
                - {while: colossal, damage: 2, ignores_armor: true}
Tribulation:
  worth: 2
  sheet:
    abilities:
      - <<: &rebuke {cost: 1, damage: 0, defense: intellect, range: short, targets: 5, shared_effort: true,
                     timing: last, against: [undead, demon], up_to_level: 2}
        effort_raises_level: true
        effects: stunned
      - {<<: *rebuke, name: Tribulation (rout), effort_raises_level: true, effects: {condition: frightened, rounds: 1}}
      - {<<: *rebuke, name: Tribulation (command), cost: $effort*2+2, effort: $effort, up_to_level: $effort+1,
         effects: {condition: controlled, rounds: 1}}
True Necromancy:
  # It draws on the count of bodies that Basic Necromancy keeps.
  worth: 4
  requires: [Basic Necromancy]
  sheet:
    abilities:
      - cost: 8
        while: able to raise a body
        effects:
          - &one {spend: able to raise a body, then: {spend: able to raise two}}
          - summon: &corpse {name: Mighty animated corpse, level: 5, nature: undead, temperament: mindless}
      - {name: True Necromancy (two bodies), cost: 11, while: able to raise two,
         effects: [*one, *one, {summon: *corpse, count: 2}]}
  unmodelled: [every body is taken to be in range, raising a big one or more than two at once]
Twisting the Knife:
  # Its Effort is counted as spent, so that none can go on the damage.
  worth: 3
  moves:
    - {with: melee weapon, every: true, cost: 4, stat: speed, timing: usual, automatic: true, effort: $effort,
       against: its opened up}
  sheet:
    triggers:
      - {name: opening, when: hits, only: melee, unless: unarmed, against: not its opened up,
         effects: {curse: opened up}}
