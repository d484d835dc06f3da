Ignite:
  kind: nonstandard
  unmodelled: [""]
Image Projector:
  kind: manifest
  power: [low]
  worth: 2
  options:
    terrifying creature: &fooling
      damage: 0
      stat: intellect
      defense: intellect
      range: short
      area: true
      against: [not mindless, not eyeless]
      effects: {curse: fooled by an image, tags: illusion, hinders: {attacks: 1}, escape: intellect}
    disorienting scene: *fooling
    copy of its user: *fooling
    huge machine: &blinding {damage: 0, range: short, automatic: true, effects: {zone: blinding image, light: dark}}
    solid color: *blinding
    pastoral scene:
    food:
  unmodelled: [an image that is believed only hinders attacks, dark sight sees through one that blocks sight]
Improved Acrobatics:
  kind: standard
Improved Blocking:
  kind: standard
  sheet:
    rerolls: [{tasks: block, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Improved Charm:
  kind: standard
Improved Climbing:
  kind: standard
Improved Deception:
  kind: standard
Improved Dexterity:
  kind: standard
Improved Disguising:
  kind: standard
Improved Dodging:
  kind: standard
  sheet:
    rerolls: [{tasks: dodge, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Improved Driving:
  kind: standard
Improved Escaping:
  kind: standard
  sheet:
    rerolls: [{tasks: escaping, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Improved Healing:
  kind: standard
  sheet:
    rerolls: [{tasks: healing, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Improved Initiative:
  kind: nonstandard
  sheet:
    rerolls: [{tasks: initiative, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Improved Intimidation:
  kind: standard
Improved Jumping:
  kind: standard
Improved Lockpicking:
  kind: standard
Improved Perception:
  kind: standard
Improved Pickpocketing:
  kind: standard
Improved Repairing:
  kind: standard
Improved Sneaking:
  kind: standard
Improved Swimming:
  kind: standard
Improvised Range:
  kind: standard
  moves:
    - {with: [melee weapon, unarmed], every: true, range: short, eased: 1, against: within short range,
       shares: improvised range, uses: 1, per: never}
Improvised Shelter:
  kind: nonstandard
  effects:
    buff: sheltered
    immune: weather
    until: moves
    triggers: [{name: the shelter breaks, when: would be hit, only: against speed,
                effects: [cancel, {to: self, remove: sheltered}]}]
  unmodelled: [it always stops one blow, it hides nobody]
Improvised Shield:
  kind: standard
  # The cypher itself makes the block, so there is no roll.
  sheet:
    triggers:
      - {when: would be wounded, only: against speed, unless: [speed, intellect], optional: true,
         uses: 1, per: never, effects: cancel}
Incredible Speed:
  kind: manifest
  power: [ultra]
  worth: 4
  effects:
    buff: incredibly fast
    triggers:
      - {name: incredible speed, when: turn ends, optional: true, once_a_round: true, uses: 3,
         effects: {extra_action: true}}
Inferno Wall:
  kind: manifest
  power: [medium]
  worth: 2
  like: Frost Wall
  effects: {zone: wall of flame, crossing: {damage: 3, type: fire}}
Information Scanner:
  kind: manifest
  power: [low]
Inhibit Foe:
  kind: nonstandard
  sheet:
    triggers:
      - {when: hits, against: not down, optional: true, uses: 1, per: never,
         effects: {curse: inhibited, extra_damage: -4, rounds: 1}}
Insanity Suppressor:
  kind: manifest
  power: [low]
  worth: 1
  range: immediate
  effects: {remove: &madness [frightened, controlled], buff: clear-headed, immune: *madness, injury: true}
Inspire Aggression:
  kind: nonstandard
  free: true
  damage: 0
  range: short
  automatic: true
  against: npc
  up_to_level: $level
  effects: {condition: controlled, rounds: 1}
  unmodelled: [the foe attacks its nearest ally for its usual damage]
Instant Building:
  kind: manifest
  power: [medium]
  worth: 1
  target: self
  effects: {zone: building, blocks: [movement, attacks]}
  unmodelled: [it rises around its user, its door and window]
Instant Healing:
  kind: manifest
  power: [medium]
  worth: 5
  range: immediate
  effects: [{mend: minor, count: 100}, {mend: major}]
Instant Outfit:
  kind: manifest
  power: [low]
Instant Servant:
  kind: manifest
  power: [low]
  worth: 2
  effects: {summon: {name: Instant servant, level: 1, nature: [machine, speechless]}}
Intellect Booster:
  kind: manifest
  power: [medium]
  worth: 2
  effects: {buff: boosted in Intellect, edge: {intellect: 1}}
Intellect Replenisher:
  kind: standard
  free: true
  effects: {heal: 4, pool: intellect}
Intellect Restorer:
  kind: manifest
  power: [medium]
  worth: 2
  range: immediate
  effects: {heal: 6, pool: intellect}
Intense Perception:
  kind: manifest
  power: [medium]
  worth: 1
  effects:
    - {buff: seeing the unseen, grants: second sight, eases: {ranged attacks: 1, defense: 1}, counts: {against: hidden}}
    - {buff: seeing past cover, eases: {ranged attacks: 1}, counts: {against: [in cover, not near]}}
  unmodelled: [a foe's higher ground, cover that the foe does not stand in]
Invisibility:
  kind: manifest
  power: [advanced]
  worth: 3
  effects: [{buff: able to vanish}, &unseen {condition: invisible, until: [attacks, uses]}]
  sheet: {abilities: [{name: Invisibility (again), while: [able to vanish, not invisible], effects: *unseen}]}
Invulnerability Enhancement:
  kind: manifest
  power: [ultra]
  worth: 5
  effects: {buff: invulnerable, ignores: [minor, moderate, major], until: rests}
