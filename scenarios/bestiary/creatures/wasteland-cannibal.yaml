name: Wasteland cannibal
x-kind: creature
level: 3
health: 12
damage: 3
attacks:
  - {name: makeshift weapon, held: true}
x-variants:
  rifle:
    +attacks: [{name: rifle, range: long, held: true}]
  filed teeth:
    attacks:
      - name: bite
        recharge: 9
        effects:
          - defense: might
            condition: stunned
            # Of the six wounds, only the throat tells in a fight.
            then: {name: torn throat, chance: 17, condition: bleeding, level: 5, escape: might,
                   each_round: {steps_down: 1}}
      - {name: makeshift weapon, held: true}
    unmodelled: ["an ally's healing task for a torn throat: the victim rolls Might instead"]
