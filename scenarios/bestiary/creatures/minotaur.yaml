name: Minotaur
x-kind: creature
level: 4
health: 19
damage: 6
armor: 1
attacks:
  - {name: charge, damage: 9, kind: stabbing, charge: true}
  - {name: horns, kind: stabbing}
  - {name: greataxe, kind: slashing, held: true}
x-variants:
  magical:
    abilities:
      - {name: vanish, effects: {condition: invisible, rounds: 2}}
    unmodelled: [illusory smoke, weapons enchanted to cause bleeding]
