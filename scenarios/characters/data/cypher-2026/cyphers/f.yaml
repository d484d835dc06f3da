Fear:
  kind: manifest
  power: [low]
  worth: 4
  damage: 0
  stat: intellect
  defense: intellect
  range: short
  against: not mindless
  effects: {condition: frightened, rounds: fight}
  unmodelled: [a cornered foe does not fight on]
Feat of Strength:
  kind: standard
  sheet:
    rerolls: [{tasks: smashing, assets: 2, eased: 1, same_die: true, optional: true, uses: 1, per: never}]
Fiery Bomb:
  kind: manifest
  power: [advanced]
  worth: 4
  like: Shrapnel Bomb
  type: fire
Flash Bomb:
  kind: manifest
  power: [medium]
  worth: 4
  damage: 0
  tags: light
  range: short
  area: true
  friendly_fire: true
  catches_user: true
  against: not eyeless
  effects: {condition: blinded, rounds: fight}
Flight:
  kind: manifest
  power: [medium]
  worth: 3
  effects: flying
  sheet:
    abilities:
      - name: Flight (carrying)
        range: immediate
        while: [flying, not carrying an ally]
        against: [not itself, not big, not flying]
        effects:
          - {buff: carried aloft, rides: true, movement: none, lasts_while: near}
          - {condition: flying, lasts_while: carried aloft}
          - {to: self, buff: carrying an ally, movement: immediate, lasts_while: by carried aloft}
      - {name: Flight (setting down), free: true, while: carrying an ally,
         effects: {to: allies, remove: carried aloft}}
Focus Fire:
  kind: standard
  free: true
  effects:
    {buff: focusing fire, eases: {attacks: 1}, asset: true, extra_damage: 5, counts: {against: already attacked},
     until: used}
  unmodelled: [using it after the roll]
Force Field:
  kind: manifest
  power: [advanced]
  worth: 3
  damage: 0
  stat: intellect
  range: short
  shares: force field
  effects: &field {zone: force field, level: $level, blocks: [movement, attacks]}
  sheet:
    abilities:
      - {name: Force Field (around itself), target: self, shares: force field,
         uses: 1, per: never, effects: *field}
  unmodelled: [one roll traps all who stand together, a path]
Fortuitous Moment:
  kind: standard
  moves:
    - {<<: &once {shares: fortuitous moment, uses: 1, per: never},
       name: Fortuitous Moment (three foes), with: main, targets: 3}
  sheet:
    abilities:
      - {<<: *once, name: Fortuitous Moment (a weapon breaks), free: true, damage: 0, automatic: true, power: false,
         range: long, against: armed, effects: {ruin: weapon}}
    triggers:
      - {<<: *once, name: Fortuitous Moment (a weak strain), when: would be wounded, only: [poison, disease],
         optional: true, effects: {soften: 1}}
  unmodelled: [player intrusions other than these three]
Fortunate Fluke:
  kind: standard
  sheet: {rerolls: [{tasks: [attacks, defense, escaping], uses: 1, per: never}]}
  unmodelled: [it goes on the first failed attack or defense, the better die counts]
Freezing Bomb:
  kind: manifest
  power: [advanced]
  worth: 4
  like: Shrapnel Bomb
  type: cold
Friction Reducer:
  kind: manifest
  power: [low]
  worth: 2
  damage: 0
  range: short
  automatic: true
  effects:
    zone: slick
    inside: {against: not flying, curse: slipping, hinders: {might tasks: 3, speed tasks: 3},
             eases: {might defense: 3}, rounds: 1}
Frost Wall:
  kind: manifest
  power: [medium]
  worth: 2
  damage: 0
  range: short
  automatic: true
  effects: {zone: wall of frost, crossing: {damage: 3, type: cold}}
Future Potential:
  kind: manifest
  power: [medium]
  worth: 0
  unmodelled: [""]
