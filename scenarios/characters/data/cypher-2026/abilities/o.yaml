Obstacle Running:
  worth: 1
  sheet:
    abilities:
      - cost: 3
        stat: speed
        free: true
        effects:
          {buff: vaulting obstacles, grants: surefooted, eases: {jumping: 1, balancing: 1, climbing: 1}, rounds: 1}
On the Crew:
  # The first effect counts one ally, so that the second finds a team only if there is another.
  worth: 3
  sheet:
    abilities:
      - &talk
        name: On the Crew (damage)
        cost: 4
        timing: last
        while: [not alone, not on the crew]
        effects:
          - &one {to: allies, range: long, against: not itself, targets: 1, buff: listening, rounds: 1}
          - &two {to: allies, range: long, against: [not itself, not listening], targets: 1,
            then: &crew {to: allies, range: long, buff: on the crew, extra_damage: 1}}
      - <<: *talk
        name: On the Crew (toughness)
        effects:
          [*one, {<<: *two, then: {to: allies, range: long, buff: on the crew, ignores: minor, until: used}}]
      - <<: *talk
        name: On the Crew (recovery)
        effects:
          [*one, {<<: *two, then: {to: allies, range: long, buff: on the crew, recovery: 6, until: rests,
            injury: true}}]
One With the Wild:
  worth: 2
  sheet:
    abilities:
      - cost: 6
        while: [in the wilderness, not one with the wild]
        effects:
          - {to: allies, range: long, buff: one with the wild, edge: {might: 1, speed: 1, intellect: 1},
            recovery: double}
          - &peace {to: foes, range: long, against: [animal, plant, not supernatural], curse: pacified, bars: attacks}
          - {buff: keeping the peace, each_round: *peace}
Onslaught:
  worth: 5
  sheet:
    attacks:
      - {damage: {1: 4, 3: 5}, type: force, range: short, stat: intellect, cost: 1, against: seen}
      - {name: mindslice, damage: {1: 2, 3: 3}, type: intellect, tags: psychic, defense: intellect, range: short,
        stat: intellect, cost: 1, against: [seen, not mindless, not machine]}
Open Inner Eye:
  worth: 4
  sheet:
    attacks:
      - {name: inner eye's mindslice, damage: 2, type: intellect, tags: psychic, defense: intellect, range: short,
        stat: intellect, cost: 1, against: [seen, not mindless]}
    abilities:
      - &suggest {name: sorcerous suggestion, cost: 2, damage: 0, range: short, defense: intellect, tags: psychic,
        against: not mindless, effects: stunned}
      - {<<: *suggest, name: sorcerous suggestion (drop it), against: [armed, not mindless],
        effects: [stunned, disarmed]}
  unmodelled: [the eye is taken to be open and its price recovered, pinpointing the unseen]
Out of Harm's Way:
  worth: 1
  sheet:
    triggers:
      - {when: is missed, only: against speed, cost: 2, stat: speed, optional: true,
        effects: {to: self, move: away from foes, distance: immediate}}
Outlast the Foe:
  worth: 2
  sheet:
    conditions:
      - buff: warming up
        rounds: 5
        afterwards: {buff: outlasting, eases: {all tasks: 1}, asset: true, extra_damage: 1}
Overwatch:
  # To hold the shot is to Wait with it.
  worth: 2
  moves: [{with: ranged, cost: 2, stat: speed, timing: usual, extra_damage: 1, ignores_cover: true}]
  unmodelled: [darkness and mist and a foe's position and extreme range still hinder it]
