Hand to Eye:
Hands on the Wheel:
Handy:
Hard to See:
  worth: 1
  sheet:
    triggers:
      - {when: moves, while: not slowed to strike, effects: {buff: a blur, eases: {dodge: 3, stealth: 3}, rounds: 1}}
      # A move that follows an attack is not all that it does.
      - {name: pause to hit, when: hits, while: not acting last, effects: &slowed {buff: slowed to strike, rounds: 1}}
      - {name: pause to miss, when: misses, while: not acting last, effects: *slowed}
Hard-Won Resilience: {worth: 4, wounds: {moderate: 1}}
Healing Beacon:
  worth: 2
  sheet:
    abilities:
      - cost: 3
        range: short
        against: [not itself, not its beacon]
        effects: [{to: allies, range: very long, against: its beacon, remove: beacon}, {buff: beacon}]
  improves:
    - ability: Healing Hand
      where: {soothe: minor}
      add: &minor {then: {against: not its beacon, then: &shine {to: allies, range: short, against: its beacon,
        soothe: minor}}}
    - ability: Healing Hand
      where: {soothe: moderate}
      add: &moderate {then: {against: not its beacon, then: {<<: *shine, soothe: moderate}}}
    - ability: Healing Hand
      where: {soothe: major}
      add: &major {then: {against: not its beacon, then: {<<: *shine, soothe: major}}}
    - {ability: Resuscitate, where: {mend: minor}, add: *minor}
    - {ability: Resuscitate, where: {mend: moderate}, add: *moderate}
    - {ability: Resuscitate, where: {mend: major}, add: *major}
    # This one eases two wounds. The buff keeps the beacon to one, and is gone when the rest is done.
    - ability: Greater Healing Hand
      where: {soothe: moderate}
      add:
        then:
          against: not its beacon
          then: &once {<<: *shine, against: [its beacon, not shone upon], soothe: moderate, buff: shone upon}
    - ability: Greater Healing Hand
      where: {soothe: major}
      add: {then: {against: not its beacon, then: {<<: *once, soothe: major}}}
    - {ability: Greater Healing Hand, where: {mend: minor}, add: *minor}
    - {ability: Greater Healing Hand, in: abilities, add: {effects: {to: allies, range: long, remove: shone upon}}}
Healing Fruit:
  # One that is kept is eaten as a First action, so no attack follows.
  worth: 2
  sheet:
    abilities:
      - &fruit {cost: 1, range: immediate, against: [not fed on fruit, not with a fruit, not machine],
        effects: [&points {heal: 1d6, pool: any}, &fed {buff: fed on fruit, remove: with a fruit}]}
      - {<<: *fruit, name: Healing Fruit (for a wound), effects: [&wound {mend: minor}, *fed]}
      - <<: *fruit
        name: Healing Fruit (to keep)
        effects:
          buff: with a fruit
          triggers:
            - &eat {name: kept fruit, when: turn starts, while: not fed on fruit, optional: true,
              effects: [*points, *fed, &busy {buff: chewing, bars: attacks, rounds: 1}]}
            - {<<: *eat, name: kept fruit (for a wound), effects: [*wound, *fed, *busy]}
Healing Hand:
  worth: 4
  sheet:
    abilities:
      - cost: 1
        cost_rises: 1
        range: immediate
        timing: last
        against: not unhurt
        # The worst wound. The least comes first, so that one wound is not eased twice.
        effects:
          - {against: [not npc, not a moderate wound, not a major wound], soothe: minor}
          - {against: [a moderate wound, not a major wound], soothe: moderate}
          - {against: a major wound, soothe: major}
          - {against: npc, heal: 5}
Healing Shield:
  # The ally spends it on its next block.
  worth: 2
  sheet:
    abilities:
      - {free: true, uses: 1, per: rest, shares: healing shield, range: short, against: [not itself, not npc],
        effects: {buff: bolstered, eases: {block: 1}, asset: true, until: used}}
Heavy Hands: {worth: 4, bonuses: [{to: unarmed, extra_damage: 2}]}
Hedge Magic:
Hidden Reserves:
  worth: 2
  sheet: {triggers: [{when: rests, effects: {buff: on a second wind, edge: {might: 1, speed: 1}}}]}
  unmodelled: [a longer recovery between fights sets it off too]
Hidden Shield:
  worth: 4
  sheet: {shield: true}
  weapons: [{name: built-in shield, weight: light, kind: crushing, held: false, while: with a shield}]
  moves:
    - {name: hasty shield blow, with: built-in shield, hindered: 1}
    - {with: main, hindered: 1, also: [hasty shield blow], separate: true}
High and Low:
  # The ally may be chosen as the blow is struck, so any will do.
  worth: 3
  sheet:
    conditions: [{buff: teaming up, extra_damage: 2, counts: {against: set up}}]
    triggers:
      - when: fight starts
        effects:
          to: allies
          range: very long
          against: not itself
          buff: going low
          triggers: [{name: low blow, when: hits, only: melee, effects: {curse: set up, rounds: 1}}]
High-Speed Interface:
Hindering Throw:
  worth: 2
  moves:
    - {with: knives, range: short, cost: 3, stat: speed, timing: usual,
      effects: {curse: snagged, hinders: {attacks: 1, escaping: 1}, rounds: 1}}
Hitting Harder: {worth: 3, bonuses: [{to: unarmed, extra_damage: 1}]}
Holy Succor:
  # The free Effort eases the ally's first attack or defense of each round.
  worth: 3
  sheet:
    abilities:
      - cost: 1
        cost_rises: 1
        free: true
        range: immediate
        against: [3 moderate wounds, a major wound, not itself, not succored]
        effects:
          - &grace {to: target, buff: graced, eases: {attacks: 1, defense: 1}, until: used, lasts_while: succored}
          - {buff: succored, lasts_while: [3 moderate wounds, a major wound], each_round: *grace}
Horde Fighting:
  worth: 3
  sheet:
    conditions:
      - buff: at home in a horde
        eases: {block: 1, dodge: 1}
        asset: true
        counts: {while: [outnumbered, not pressing the horde], only: melee}
    abilities:
      - free: true
        while: outnumbered
        effects: {buff: pressing the horde, eases: {attacks: 1}, asset: true, counts: {against: near}, rounds: 1}
Hover:
  # No scenario has a wind to drift with.
  worth: 2
  sheet: {abilities: [{cost: 2, effects: {condition: flying, movement: short}}]}
  unmodelled: [it moves as freely as one who flies and not only by floating as its action]
HUD:
  worth: 2
  sheet:
    conditions:
      - {buff: heads-up display, grants: gloom sight}
      - {buff: seeing through smoke, grants: mist sight, within: short}
    abilities:
      - {name: combat HUD, cost: 5, effort: 2, free: true,
        effects: {buff: forewarned by HUD, eases: {block: 1, dodge: 1}, asset: true, until: used, rounds: 1}}
Huge:
  worth: 4
  requires: [Enlarge]
  sheet:
    abilities:
      - cost: 3
        stat: might
        timing: last
        while: not enlarged
        effects:
          - buff: enlarged
            edge: {might: 1}
            extra_damage: 5
            only: unarmed
            hinders: {dodge: 2}
            grants: huge
            triggers:
              - {name: huge size, when: rests, cost: 3, stat: might, effects: {buff: kept large, rounds: 1}}
              - {name: end of huge size, when: rests, while: not kept large, effects: {to: self, remove: enlarged}}
          - &bulk {buff: bulky, ignores: moderate, until: used, stacks: 3, lasts_while: enlarged}
          - *bulk
          - *bulk
Hunter's Determination:
  worth: 4
  sheet:
    conditions:
      - &set {buff: determined, eases: {attacks: 1, defense: 1}, asset: true, counts: {against: its elusive prey}}
      - {<<: *set, buff: doubly determined, counts: {against: its maddening prey}}
    triggers:
      - when: misses
        effects:
          - &turn
            against: not its elusive prey
            then: {to: foes, range: very long, against: its elusive prey, remove: [elusive prey, maddening prey]}
          - {against: its elusive prey, curse: maddening prey}
          - {curse: elusive prey}
      - {name: change of prey, when: hits, effects: *turn}
Hunter's Drive:
  worth: 3
  requires: [Quarry]
  sheet:
    abilities:
      - cost: 5
        free: true
        while: [hunting, not driven]
        effects:
          - {buff: driven, eases: {all tasks: 1}, asset: true, counts: {against: [its quarry, alone], while: hunting}}
          - &chase {buff: giving chase, movement: long, lasts_while: hunting}
    triggers: [{name: a new chase, when: turn starts, while: [driven and hunting, not giving chase], effects: *chase}]
  unmodelled: [while it has a quarry it is faster in any direction]
Hurl Flame:
  worth: 4
  requires: [Shroud of Flame]
  sheet: {attacks: [{damage: 4, type: fire, range: short, stat: intellect, cost: 2, while: shrouded}]}
