name: Wasteland cannibal
x-kind: creature
level: 3
health: 12
damage: 3
morale: 25%  # a guess: it only wants a meal
attacks:
  - {name: makeshift weapon, held: true}
intrusions:
  - name: one of them bites with filed teeth
    while: [not alone]  # stands for a band of four or more
    effects:
      name: bite
      defense: speed
      damage: 3
      then: &severing
        defense: might
        condition: stunned
        # Of the six wounds, only the throat tells in a fight.
        then: {name: torn throat, chance: 17, condition: bleeding, level: 5, escape: might,
               each_round: {steps_down: 1}}
unmodelled: ["an ally's healing task for a torn throat: the victim rolls Might instead"]
x-variants:
  rifle:
    +attacks: [{name: rifle, range: long, held: true}]
  filed teeth:
    attacks:
      - name: bite
        recharge: 9
        effects: *severing
      - {name: makeshift weapon, held: true}
    intrusions: null
