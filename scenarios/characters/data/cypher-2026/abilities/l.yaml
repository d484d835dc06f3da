Lead by Inquiry:
Lend Animal Shape:
  worth: 1
  requires: [Animal Shape]
  sheet:
    abilities:
      - cost: 6
        range: immediate
        while: not in animal shape
        against: [not itself, not big]
        effects:
          - {to: self, buff: in animal shape, bars: [weapons, artifacts], until: rests}
          - {to: self, buff: on the wing, movement: long, lasts_while: in animal shape}
          - {to: self, condition: flying, lasts_while: in animal shape}
          - {condition: flying, movement: long, bars: [ranged attacks, artifacts]}
  unmodelled: [the shape is always a winged one, the ally keeps its own melee attacks, more allies for Effort]
Lethal Capability: {worth: 5, repeats: true, options: any attack method, bonuses: [{to: $choice, extra_damage: 5}]}
Lethal Strike:
  worth: 5
  moves: [{with: [light, medium, heavy], every: true, cost: 6, stat: speed, timing: usual, extra_damage: 7}]
Letting Their Guard Down:
Life Lessons:
  worth: 1
  picks: 2
  options:
    initiative: {sheet: {conditions: [{buff: schooled in speed, bonus_effort: {initiative: 1}}]}}
    healing: {sheet: {conditions: [{buff: schooled in healing, bonus_effort: {healing: 1}}]}}
    escaping: {sheet: {conditions: [{buff: schooled in escapes, bonus_effort: {escaping: 1}}]}}
    smashing: {sheet: {conditions: [{buff: schooled in smashing, bonus_effort: {smashing: 1}}]}}
    taunting: {sheet: {conditions: [{buff: schooled in taunts, bonus_effort: {taunting: 1}}]}}
Light Step: {worth: 1, sheet: {conditions: [{buff: light-footed, lessens: 1, only: falling}]}}
Lighting a Fire Under Them:
  # After a Last action, to act at once in place of the next turn is to act First.
  worth: 1
  sheet:
    abilities:
      - {timing: last, uses: 1, range: short, against: [not itself, not deafened],
        effects: {to: target, extra_action: true, buff: hurried along, until: acts, afterwards: stunned}}
  unmodelled: [the ally has no follow-up, it may hurry a Last action too]
Lightning Bolt:
  worth: 5
  options: [electricity, fire, cold, acid, sonic, force, light, radiation]
  sheet:
    attacks:
      1: [&bolt {damage: 6, type: $choice, range: long, stat: intellect, cost: 1, timing: last}]
      3: [{<<: *bolt, targets: 2, together: short}]
Lightning Hand:
  worth: 5
  sheet:
    attacks:
      - &blast {damage: 4, type: electricity, range: long, stat: intellect, cost: 1}
      - {<<: *blast, name: Lightning Hand (touch), range: immediate, eased: 1}
    abilities:
      - {name: Lightning Hand (weapon), cost: 1, free: true, while: [armed, not crackling],
        effects: {buff: crackling, extra_damage: 1, only: weapon}}
Locate Machine:
Locked Skill:
  worth: 1
  repeats: 3
  improves: [{ability: Data Processor, where: {buff: processing}, set: {injury: true}}]
  again: {}
Longstrider:
Lower Temperature:
  worth: 1
  sheet:
    abilities:
      - cost: 1
        effects:
          to: allies
          range: very long
          buff: kept cool
          triggers:
            - {name: cool air, when: would be wounded, only: weather, unless: cold, while: [cooling, by cooling],
              effects: {soften: 2}}
          then: {to: self, buff: cooling}
