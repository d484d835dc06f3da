name: Wrath
x-kind: supervillain
level: 6
health: 36
damage: 8
armor: 1
levels: {attack: 8, speed defense: 8}
regeneration: 3
attacks:
  - {name: sword, kind: slashing, held: true, targets: 2}
  - {name: unarmed, kind: crushing, targets: 2}
  - {name: crossbow, range: long, kind: stabbing, held: true}
triggers:
  - {name: rise, when: falls, uses: 1, effects: {heal: 3}}
intrusions:
  - name: her hidden assassins close in
    while: [wounded]
    effects:
      count: 3  # the source gives no number
      summon: {name: Wrath's assassin, level: 4, attacks: [{name: blade, kind: slashing, held: true}]}
unmodelled: [rising every time until her tattoo is burned off (here she rises once)]
x-variants:
  assassin:
    level: 4
    health: null
    damage: null
    armor: null
    levels: null
    regeneration: null
    attacks:
      - {name: blade, kind: slashing, held: true}
    triggers: null
    intrusions: null
    unmodelled: null
