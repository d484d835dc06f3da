name: Oz
x-kind: creature
level: 5
morale: 50%  # a guess: he is no fighter
attacks: []
abilities:
  - {name: vanish, range: immediate, effects: {condition: invisible, rounds: 100}}
triggers:
  - {name: slips away, when: turn starts, while: [alone], uses: 1, effects: {leave: flees}}
followers:
  # The source does not say how many.
  - name: Oz's soldier
    count: 4
    level: 4
    damage: 4
    armor: 2
    attacks:
      - {name: rifle butt, kind: crushing, held: true}
unmodelled:
  - artifacts or spells that shield him or speed his escape
  - the roll to see through his invisibility
  - hiding a whole area
  - making objects do his bidding
  - false beliefs
