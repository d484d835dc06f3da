Quarry-v1:
  # While a quarry stands, a foe who is alone is one. Saying so lets an agent see the gain before it marks one.
  worth: 3
  improves: [{ability: Multiple Quarries, where: {buff: hunting}, set: {extra_damage: 1}}]
  sheet:
    abilities:
      1:
        - &mark
          name: Quarry
          cost: 2
          damage: 0
          target: foe
          range: very long
          automatic: true
          against: [seen, not its quarry]
          effects:
            - {to: foes, range: very long, against: its quarry, remove: quarry}
            - {curse: quarry}
            - &hunt {to: self, buff: hunting, eases: {attacks: 1, defense: 1}, asset: true, extra_damage: 1,
              counts: {against: [its quarry, alone]}}
      3:
        - <<: *mark
          effects:
            - {to: foes, range: very long, against: [its quarry, not its second quarry], remove: quarry}
            - {curse: quarry}
            - *hunt
        - <<: *mark
          name: Quarry (a second)
          while: hunting
          effects:
            - {to: foes, range: very long, against: its second quarry, remove: [quarry, second quarry]}
            - {curse: quarry}
            - {curse: second quarry}
    triggers:
      - name: finished hunt
        when: foe falls
        against: its quarry
        effects:
          [{to: self, remove: hunting}, {to: foes, range: very long, against: its quarry, targets: 1, then: *hunt}]
Quarry-v2:
  # While a quarry stands, a foe who is alone is one. Saying so lets an agent see the gain before it marks one.
  worth: 2
  sheet:
    abilities:
      - name: Quarry
        cost: 2
        damage: 0
        target: foe
        range: very long
        automatic: true
        against: [seen, not its quarry]
        effects:
          - {to: foes, range: very long, against: its quarry, remove: quarry}
          - {curse: quarry}
          - &hunt {to: self, buff: hunting, eases: {attacks: 1, defense: 1}, asset: true,
            counts: {against: [its quarry, alone]}}
    triggers:
      - name: finished hunt
        when: foe falls
        against: its quarry
        effects:
          [{to: self, remove: hunting}, {to: foes, range: very long, against: its quarry, targets: 1, then: *hunt}]
Quick Adjustment:
  # The hindrance is that of any called shot to disarm.
  worth: 1
  moves: [{with: main, cost: 2, stat: speed, timing: first, hindered: 2, against: armed, effects: disarmed}]
  unmodelled: [a First attack on an object or to subdue]
Quick Control:
  worth: 1
  sheet:
    abilities:
      - &order {cost: 4, damage: 0, range: short, defense: intellect, against: [machine, construct], hindered: 1,
        effects: {condition: controlled, rounds: 1}}
      - {<<: *order, name: Quick Control (stand idle), hindered: 0, effects: stunned}
Quick Draw:
  worth: 3
  sheet:
    triggers:
      - {when: fells, only: missile, unless: [power, light weapon], cost: 2, stat: speed, once_a_round: true,
         effects: {buff: quick on the draw, extra_attack: true, counts: {against: within short range}}}
Quick Phase:
  worth: 1
  sheet:
    abilities:
      - {cost: 2, timing: first, effects: &through {move: toward foes, distance: immediate, teleport: true}}
      - {name: Quick Phase (away), cost: 2, timing: first, effects: {<<: *through, move: away from foes}}
  unmodelled: [it passes a conjured wall of any level but none on the map]
