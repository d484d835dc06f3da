Unbalancing Strike:
  worth: 4
  moves:
    - {with: [melee weapon, unarmed], every: true, cost: 4, stat: speed, timing: usual, eased: 2,
       effects: {curse: off balance, hinders: {all tasks: 1}, eases: {defense: 1}, rounds: 1}}
Unbelievable Transformation:
Uncanny Flight:
  worth: 4
  sheet:
    flying: true
    movement: long
    abilities:
      - name: Uncanny Flight (carrying)
        range: immediate
        while: [flying, not carrying an ally]
        against: [not itself, not big, not flying]
        effects:
          - {buff: carried aloft, rides: true, movement: none, lasts_while: near}
          - {condition: flying, lasts_while: carried aloft}
          - {to: self, buff: carrying an ally, lasts_while: by carried aloft}
      - {name: Uncanny Flight (setting down), free: true, while: carrying an ally,
         effects: {to: allies, remove: carried aloft}}
Understand Beast:
Underworld Contacts:
Unearth Evil:
Unmovable:
  worth: 1
  sheet:
    triggers:
      - {when: would be moved, while: not prone, cost: 3, stat: might, effects: cancel}
      - {name: Unmovable (stays upright), when: is afflicted, while: [prone, not stunned, not paralyzed, not asleep],
         cost: 3, stat: might, effects: {to: self, remove: prone}}
Untamed Recovery:
  worth: 3
  sheet:
    abilities:
      - &rest {uses: 1, per: day, shares: untamed recovery, effects: {recover: true}}
      - {<<: *rest, name: Untamed Recovery (Last), timing: last, effects: [{recover: true}, {heal: 2}]}
Untouchable:
  worth: 1
  sheet:
    abilities:
      - cost: 6
        effects:
          buff: beyond touch
          immune: [might, speed, ambient]
          extra_damage: -100
          only: [might, speed]
          bars: [weapons, melee attacks]
          triggers: [{name: phasing, when: would be hit, unless: [intellect, against intellect], effects: cancel}]
      - {name: Untouchable (solid again), free: true, while: beyond touch, effects: {remove: beyond touch}}
Unyielding Shield:
  worth: 4
  shield_wounds: {major: 20}
  weapons:
    - {name: shield's edge, weight: light, kind: crushing, practiced: true, while: with a shield}
    - {name: thrown shield, weight: light, kind: crushing, range: short, held: false, practiced: true,
       while: with a shield,
       afterwards: {to: self, task: {stat: speed, difficulty: 2},
                    otherwise: {to: self, curse: shield dropped, bars: shield, escape_takes_action: true}}}
  moves:
    - {with: shield's edge, name: staggering shield, cost: 3, stat: might, effort: 1, effects: dazed}
    - {with: thrown shield, name: staggering throw, cost: 3, stat: speed, effort: 1, effects: dazed}
  sheet: {shield: true}
  unmodelled: [a major wound to the shield costs no turn, a recovery does not mend it]
Up to Speed:
  worth: 1
  sheet:
    triggers:
      - when: moves
        effects:
          - {while: gaining speed, buff: at full speed, movement: very long, rounds: 100}
          - {while: picking up speed, buff: gaining speed, rounds: 2, until: acts}
          - {buff: picking up speed, rounds: 2, until: acts}
Use Senses of Others:
Use the Force:
  worth: 1
  sheet:
    abilities:
      - cost: 2
        free: true
        uses: 1
        per: rest
        effects: {buff: guided, eases: {escaping: 1, healing: 1, running: 1, smashing: 1}, asset: true, rounds: 1,
                  until: used}
Using the Environment:
  # Even a second foe will do for cover, so something is taken to be at hand.
  worth: 4
  sheet:
    abilities:
      - cost: 4
        free: true
        effects: {buff: using the ground, eases: {melee attacks: 1}, asset: true, evades: {ranged: 1},
                  grants: surefooted}
