name: Vat reject
x-kind: creature
level: 3
health: 9
damage: 3
levels: {speed defense: 4}
temperament: brute
conditions: [{buff: berserk, eases: {attacks: 1}, until: attacks}]
nature: [mad science]
attacks:
  - {name: charge, charge: true, while: [berserk]}
  - {name: maul}
intrusions:
  - name: the reject has a glowing stinger
    when: hits
    only: melee
    effects: {defense: might, steps_down: 1, tags: radiation}
x-variants:
  brute: {damage: 6}
  acid:
    +attacks:
      - name: acid spit
        damage: 2
        range: short
        type: acid
        power: true
        effects: {curse: acid burn, escape: might, each_round: {damage: 2, type: acid}}
  winged: {movement: long, flying: true}
  armored: {armor: 2}
  eye ray:
    +attacks:
      - {name: eye ray, damage: 6, range: long, type: energy, power: true}
  explosive:
    triggers:
      # The blast is taken to destroy it.
      - name: detonate
        when: is hit
        uses: 1
        effects:
          - {to: everyone, defense: speed, damage: 6, type: radiation, otherwise: {damage: 1, type: radiation}}
          - {to: self, steps_down: 3}
