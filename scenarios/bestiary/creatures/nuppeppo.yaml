name: Nuppeppo
x-kind: creature
level: 2
health: 12
damage: 4
armor: 1
temperament: mindless
attacks:
  - {name: smash, kind: crushing, effects: {curse: decaying, each_round: {damage: 1, type: speed}}}
triggers:
  - {name: sticky flesh, when: is hit, only: melee, effects: {condition: disarmed, escape: might, level: 5}}
unmodelled: [cutting out the decay at a cost of 4 points, a bare hand that touches it sticks and decays]
