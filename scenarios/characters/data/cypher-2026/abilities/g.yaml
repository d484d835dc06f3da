Gargantuan:
  worth: 4
  requires: [Enlarge]
  sheet:
    abilities:
      - cost: 6
        stat: might
        timing: last
        while: not enlarged
        effects:
          - buff: enlarged
            edge: {might: 2}
            extra_damage: 6
            only: unarmed
            hinders: {dodge: 3}
            grants: huge
            triggers:
              - {name: gargantuan size, when: rests, cost: 6, stat: might, effects: {buff: kept large, rounds: 1}}
              - {name: end of gargantuan size, when: rests, while: not kept large,
                 effects: {to: self, remove: enlarged}}
              - name: gargantuan fall
                when: is afflicted
                while: [prone, not getting up]
                effects:
                  {to: self, damage: moderate wound, curse: getting up, bars: [attacks, abilities, cyphers],
                   movement: none, until: acts}
          - {buff: gargantuan, lasts_while: enlarged}
          - &bulk {buff: bulky, ignores: moderate, until: used, stacks: 3, lasts_while: enlarged}
          - *bulk
          - *bulk
          - {buff: massive, ignores: major, until: used, stacks: 2, lasts_while: enlarged}
      - {name: gargantuan sweep, weight: light, damage: 8, kind: crushing, held: false, stat: might, area: true,
         friendly_fire: true, while: gargantuan}
Gather Your Strength:
  # The move shows an agent what waiting is worth. The second buff keeps its damage from counting twice.
  worth: 3
  sheet: {conditions: [{buff: deliberate, extra_damage: 2, counts: {while: acting last}}]}
  if:
    - wields: non-heavy
      then:
        moves: [{with: main, timing: last, extra_damage: 2}]
        sheet:
          conditions: [{buff: gathered, extra_damage: -2, counts: {while: acting last, tasks: gather your strength}}]
Gentle Warmth:
  worth: 1
  sheet:
    abilities:
      - cost: 1
        effects:
          - {to: allies, <<: &warm {buff: kept warm, lessens: 2, only: weather, lasts_while: near}}
          - {to: self, zone: gentle warmth, follows: true, catches: allies, inside: *warm}
Get Out:
  worth: 1
  sheet: {triggers: [{when: moves, effects: {buff: getting clear, eases: {all tasks: 1}, until: used, rounds: 2}}]}
  unmodelled: [it follows an action spent on moving whichever way that leads, and no mere step]
Go for the Eyes:
  worth: 3
  sheet:
    abilities:
      - {cost: 2, stat: speed, only_stat: true, power: false, damage: 0, hindered: 1, against: not eyeless,
         effects: {curse: half blind, hinders: {attacks: 1, speed defense: 1}}}
Go to Ground:
  worth: 1
  sheet:
    abilities:
      - cost: 4
        stat: speed
        effects:
          - {move: away from foes, distance: long}
          - {buff: going to ground, eases: {stealth: 1}, asset: true, rounds: 1}
          - to: foes
            range: very long
            targets: 1
            pick: strongest
            then: {to: self, task: {stat: speed, difficulty: their level, skill: stealth}, condition: hidden}
Golem Grip:
  worth: 3
  sheet:
    abilities:
      - {cost: 3, stat: might, only_stat: true, power: false, damage: 0, eased: 1, against: not in its grip,
         effects: {condition: held, hinders: {attacks: 1, escaping: 1}}}
      - {name: Golem Grip (squeeze), damage: 0, stat: might, power: false, automatic: true, against: in its grip,
         effects: {damage: 4}}
Golem Stomp:
  worth: 3
  sheet:
    abilities:
      - &stomp {cost: 4, stat: might, power: true, damage: 3, targets: 3, shared_effort: true, area_effort: true,
         effects: prone}
      - {<<: *stomp, name: Golem Stomp (push), effects: knock back}
Grab:
  # Each size is a step more on the escape and a point more on the squeeze.
  worth: 3
  requires: [Enlarge]
  moves:
    - with: giant
      while: []
      timing: last
      extra_damage: -2
      effects:
        - {condition: held, hinders: {all tasks: 1}}
        - &tight {while: enlarged, curse: in a giant's grip, hinders: {escaping: 1}, stacks: 5, lasts_while: held}
        - {<<: *tight, while: huge}
        - {<<: *tight, while: huge}
  sheet:
    abilities:
      - name: Grab (squeeze)
        damage: 0
        stat: might
        power: false
        automatic: true
        against: in its grip
        effects:
          - {while: not enlarged, damage: 4}
          - {while: [enlarged, not huge], damage: 5}
          - {while: [huge], damage: 7}
  if:
    - has: Bigger
      then:
        improves:
          - {ability: Grab, in: moves, add: {effects: {<<: *tight, while: bigger}}}
          - {ability: Grab, where: {damage: 5}, add: {while: not bigger}}
          - {ability: Grab, in: abilities, add: {effects: {while: bigger, damage: 6}}}
    - has: Gargantuan
      then:
        improves:
          - {ability: Grab, in: moves, add: {effects: {<<: *tight, while: gargantuan}}}
          - {ability: Grab, where: {damage: 7}, add: {while: not gargantuan}}
          - {ability: Grab, in: abilities, add: {effects: {while: gargantuan, damage: 8}}}
    - has: Colossal
      then:
        improves:
          - {ability: Grab, in: moves, add: {effects: [&tighter {<<: *tight, while: colossal}, *tighter]}}
          - {ability: Grab, where: {damage: 7}, add: {while: not colossal}}
          - {ability: Grab, in: abilities, add: {effects: {while: colossal, damage: 9}}}
Grandiose Illusion:
  worth: 2
  sheet:
    abilities:
      - cost: 8
        damage: 0
        defense: intellect
        tags: illusion
        area: very long
        centred: true
        timing: last
        effects: {curse: fooled, tags: illusion, hinders: {attacks: 1}, escape: intellect, concentration: true}
  unmodelled: [the illusion does nothing but hinder the attacks of foes whom it fools]
Granite Wall:
  worth: 2
  sheet:
    abilities:
      - {cost: 5, damage: 0, range: short, automatic: true,
         effects: {zone: granite wall, level: 5, blocks: [movement, attacks]}}
Greater Controlled Change: {worth: 3, improves: [{ability: Beast Form, in: task, set: {difficulty: 2}}]}
Greater Healing Hand:
  worth: 5
  sheet:
    abilities:
      - &hand
        cost: 4
        cost_rises: 2
        shares: greater healing hand
        free: true
        range: immediate
        against: a major wound
        effects: [&major {against: a major wound, soothe: major}, *major]
      - {<<: *hand, name: Greater Healing Hand (moderate wounds), against: a moderate wound,
         effects: [&moderate {against: a moderate wound, soothe: moderate}, *moderate]}
      - {<<: *hand, name: Greater Healing Hand (minor wounds), against: not unhurt, effects: {mend: minor, count: 100}}
Greater Necromancy:
  # It draws on the count of bodies that Basic Necromancy keeps.
  worth: 4
  requires: [Basic Necromancy]
  sheet:
    abilities:
      - cost: 5
        while: able to raise a body
        effects:
          - &one {spend: able to raise a body, then: {spend: able to raise two}}
          - summon: &corpse {name: Greater animated corpse, level: 3, nature: undead, temperament: mindless}
      - {name: Greater Necromancy (two bodies), cost: 7, while: able to raise two,
         effects: [*one, *one, {summon: *corpse, count: 2}]}
  unmodelled: [every body is taken to be in range, raising a big one or more than two at once]
Guide Bolt:
  worth: 3
  bonuses: [{to: [bows, crossbows, gun, thrown]}]
  sheet:
    abilities:
      - cost: 3
        free: true
        shares: guiding
        effects: &guided
          buff: guiding a bolt
          eases: {ranged attacks: 1}
          asset: true
          extra_damage: 3
          counts: {only: projectile, against: within short range}
          rounds: 1
          until: used
      - name: Guide Bolt (an ally's)
        cost: 6
        effort: 1
        free: true
        shares: guiding
        range: short
        against: not itself
        effects: {<<: *guided, counts: {only: projectile}}
Gut Ripper:
  worth: 4
  moves:
    - {with: knives, cost: 1, stat: speed, timing: usual, intrusion_range: 3, extra_damage: 2}
    - with: knives
      name: Gut Ripper (bleed)
      cost: 1
      stat: speed
      timing: usual
      intrusion_range: 3
      effects: {curse: cut deep, each_round: {damage: 2, ignores_armor: true, remove: cut deep}}
