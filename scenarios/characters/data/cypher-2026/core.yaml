# What every character starts with.
character:
  pools: {might: 8, speed: 8, intellect: 8}
  wounds: {minor: 3, moderate: 3, major: 3}
  shield_wounds: {minor: 3, moderate: 2, major: 1}
  cypher_limit: 2
  practiced: [light]
  cyphers: [Wound Recovery]  # the builder's taste
# It stands in for a type in the real world.
profession:
  genres: [real world]
  edge: 0
  abilities: []
  favoured: [might, speed, intellect]
  gear: {weapons: [fists]}
player intrusions:
  moves: [{name: Perfect Setup, with: main, targets: 3, player_intrusion: true}]
  sheet:
    abilities:
      - {name: Weapon Break, free: true, player_intrusion: true, damage: 0, automatic: true, power: false,
        range: long, against: armed, effects: {ruin: weapon}}
    triggers:
      - name: Weak Strain
        when: would be wounded
        only: [poison, disease]
        optional: true
        player_intrusion: true
        effects: [{soften: 1}, {buff: lightly stricken, lessens: 1, only: [poison, disease]}]
# By the first of the pools that a character favours: a Human's second descriptor, and a second focus.
usual descriptors: {might: [Tough, Strong], speed: [Fast, Graceful], intellect: [Intelligent, Clever]}
usual foci:
  might: [Performs Feats of Strength, Never Says Die]
  speed: [Moves Like the Wind, Never Says Die]
  intellect: [Commands Mental Powers, Never Says Die]
# What a rank does to a type that has none. `pools` is the total that the type then adds, and `most` the limit for one.
ranks:
  1: {pools: 10, most: 5, gains: Superheroics}
  2: {pools: 14, most: 6, trades_for: Wider Use}
  3: {pools: 18, most: 6, trades_for: Push on Through}
  4: {pools: 24, most: 8}
  5: {pools: 30, most: 10, trades_for: Second Focus}
super versions: {Expert Combatant: Super Combatant, Combat Prowess: Power Prowess}
