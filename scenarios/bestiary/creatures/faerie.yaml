name: Faerie
x-kind: creature
level: 3
health: 12
damage: 4
levels: {speed defense: 5}
movement: long
flying: true
senses: [dark sight]
regeneration: 1
attacks:
  - {name: magic dust, range: short, tags: magic, power: true}
  - {name: tiny sword, kind: slashing, held: true}
triggers:
  - {name: dust puff, when: is hit, only: melee, at_least: 1, effects: {defense: speed, damage: as dealt, tags: magic}}
intrusions:
  # The thief does not stay to fight. The action that ends this is drawing another weapon.
  - name: a second faerie darts at the weapon
    range: long
    against: [armed]
    effects: {defense: speed, condition: disarmed}
x-variants:
  charming:
    abilities:
      - name: charm
        range: short
        defense: intellect
        recharge: 9
        effects: {condition: stunned, rounds: fight, until: damaged}
    unmodelled: [leading or rousing the charmed]
