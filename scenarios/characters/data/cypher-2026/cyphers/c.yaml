Calm Sniper:
  kind: nonstandard
  # Its action is the aiming. Here and elsewhere, a plain step beside two assets makes a limit of three.
  effects:
    - {<<: &aim {counts: {only: weapon, against: not within long range}, rounds: 2, until: attacks},
       buff: aiming calmly, eases: {ranged attacks: 2}, asset: true}
    - {<<: *aim, buff: dead calm, eases: {ranged attacks: 1}}
  unmodelled: [it helps only beyond long range]
Cluster Bomb:
  kind: manifest
  power: [high]
  worth: 4
  like: Shrapnel Bomb
  range: long
  unmodelled: [it comes joined to a shrapnel bomb and upgrades no other, the four bombs that scatter]
Collateral Damage:
  kind: standard
  unmodelled: [""]
Combat Enhancer:
  kind: standard
  sheet:
    rerolls: [{tasks: all tasks, assets: 2, same_die: true, optional: true, uses: 1, per: never}]
Comprehension:
  kind: manifest
  power: [low]
Contingent Activator:
  kind: manifest
  power: [low]
  worth: 0
  unmodelled: [""]
Corrosive Bomb:
  kind: manifest
  power: [advanced]
  worth: 3
  like: Shrapnel Bomb
  type: acid
  against: living
Counterattack:
  kind: standard
  sheet:
    triggers:
      - <<: &answer {when: is hit, optional: true, shares: counterattack, uses: 1, per: never}
        only: melee
        range: immediate
        effects:
          - &mark {curse: open to a counter, rounds: 1, until: attacked}
          - &counter {buff: countering, extra_attack: true, eases: {attacks: 1},
                      counts: {only: melee, against: its open to a counter}}
  if:
    - carries: ranged weapon
      then:
        sheet:
          triggers:
            - <<: *answer
              name: Counterattack (ranged)
              only: ranged
              effects: [*mark, {<<: *counter, counts: {only: ranged, against: its open to a counter}}]
Crying Jag:
  kind: nonstandard
  damage: 0
  stat: intellect
  defense: intellect
  range: short
  hindered: 1
  against: [speaking and watching, not deafened]
  effects:
    # The GM says which: it is hindered, it goes away, or an ally spends a turn on comforting it.
    curse: in tears
    rounds: 1
    one_of:
      - {curse: sobbing, hinders: {all tasks: 2}, rounds: 1}
      - frightened
      - {to: foes, range: short, around_target: true, targets: 1, against: [speaking, not in tears], condition: stunned}
