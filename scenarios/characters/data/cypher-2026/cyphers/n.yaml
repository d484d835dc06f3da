Near-Death Experience:
  kind: nonstandard
  free: true
  range: immediate
  against: dead
  shares: near-death experience
  effects:
    - &back {mend: major, raises: true}
    - &shaken {buff: back from death, hinders: {all tasks: 1}, until: rests, injury: true}
  sheet:
    triggers:
      - {name: Near-Death Experience (its own), when: dies, shares: near-death experience,
         uses: 1, per: never, effects: [*back, *shaken]}
  unmodelled: [the lasting loss of a moderate wound or of health]
Noncombat Enhancer:
  kind: standard
  sheet:
    rerolls:
      - {tasks: [escaping, healing, running, smashing], assets: 2,
         same_die: true, optional: true, uses: 1, per: never}
Not Me:
  kind: standard
Nullification:
  kind: manifest
  power: [advanced]
  worth: 1
  damage: 0
  range: long
  automatic: true
  shares: nullification
  effects: {to: target, dispel: [boons, zones], of_level: 5, at_most: 1}
  sheet:
    abilities:
      - {name: Nullification (on an ally), range: long, shares: nullification,
         uses: 1, per: never, effects: {dispel: afflictions, of_level: 5, at_most: 1}}
  unmodelled: [the roll against an effect above level 5 or a PC's]
