Range Boost:
  kind: power boost
  free: true
  effects: {buff: boosted in range, until: acts}
  moves: [{name: far, with: [power, unarmed], every: true, while: boosted in range, extra_range: 1}]
  unmodelled: [it works only on a plain attack power or an unarmed blow]
Range Extender:
  kind: manifest
  power: [low]
  worth: 1
  effects: {buff: far-shooting}
  moves: [{name: extended, with: ranged weapon, every: true, while: far-shooting, extra_range: 1}]
  unmodelled: [a special move with the weapon keeps its range]
Reality Spike:
  kind: manifest
  power: [medium]
Regeneration:
  kind: manifest
  power: [advanced]
  worth: 3
  range: immediate
  effects: {buff: regenerating, each_round: {heal: 1, pool: any}}
Remembering:
  kind: standard
Remote Mapper:
  kind: manifest
  power: [medium]
Remote Viewer:
  kind: manifest
  power: [low]
Repair:
  kind: manifest
  power: [medium]
  worth: 0
  unmodelled: [""]
Repel:
  kind: nonstandard
  damage: 0
  stat: intellect
  defense: intellect
  range: short
  effects: {condition: frightened, rounds: fight}
  unmodelled: [a cornered foe does not fight on, it counts as fear]
Restrain:
  kind: nonstandard
  sheet:
    triggers:
      - <<: &try {when: hits, only: melee, against: not down, optional: true, shares: restrain,
                  uses: 1, per: never}
        effects:
          - &hard {from_level: 5, curse: hard to restrain, rounds: 1}
          - {task: {stat: might, difficulty: their level, harder_for: hard to restrain}, condition: held, pins: true}
      - <<: *try
        name: Restrain (Speed)
        effects:
          - *hard
          - {task: {stat: speed, difficulty: their level, harder_for: hard to restrain}, condition: held, pins: true}
  unmodelled: [the roll to keep the hold takes no action and is not eased]
Resurrection:
  kind: manifest
  power: [high]
  worth: 4
  range: immediate
  against: dead
  shares: resurrection
  effects:
    - &back {mend: major, raises: true}
    - &shaken {buff: back from death, hinders: {all tasks: 1}, until: rests, injury: true}
  sheet:
    triggers:
      - {name: Resurrection (its own), when: dies, shares: resurrection, uses: 1, per: never,
         effects: [*back, *shaken]}
  unmodelled: [the lasting loss of a moderate wound or of health]
Retaliation:
  kind: manifest
  power: [low]
  worth: 4
  options: [electricity, fire, poison, might]
  effects:
    buff: retaliating
    triggers: [{name: retaliation, when: is hit, only: melee, effects: {damage: 2, type: $choice}}]
Reveal Unseen:
  kind: nonstandard
  free: true
  effects:
    - {buff: seeing the unseen, grants: second sight, eases: {ranged attacks: 1, defense: 1}, counts: {against: hidden},
       rounds: 1}
    - {buff: seeing past cover, eases: {ranged attacks: 1}, counts: {against: [in cover, not near]}, rounds: 1}
  unmodelled: [a foe's higher ground, cover that the foe does not stand in]
