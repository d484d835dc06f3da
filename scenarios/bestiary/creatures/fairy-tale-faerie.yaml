name: Fairy-tale faerie
x-kind: creature
level: 3
health: 12
damage: 4
levels: {speed defense: 5}
movement: long
flying: true
senses: [dark sight]
regeneration: {points: 1, while: [not seared]}
attacks:
  - {name: magic dust, range: short, tags: magic, power: true}
  - {name: tiny sword, damage: 2, eased: 1, kind: slashing, held: true}
abilities:
  - name: heal
    range: immediate
    effects: {one_of: [{heal: 3}, {heal: 4}, {heal: 5}, {heal: 6}, {heal: 7}, {heal: 8}]}
  # Each foe rolls to see it, and attacks blindly until it succeeds.
  - name: invisibility
    uses: 1
    area: long
    centred: true
    defense: intellect
    effects: {curse: cannot see it, hinders: {attacks: 4}, escape: intellect, each_round: {damage: 1, type: intellect}}
  - {name: vortex, damage: 2, area: true, centred: true, effects: knock back}
triggers:
  - {name: dust puff, when: is hit, only: melee, at_least: 1, effects: {defense: speed, damage: as dealt, tags: magic}}
  - {name: bane metal, when: is damaged, only: [silver, cold iron], uses: 1, effects: {to: self, curse: seared}}
unmodelled:
  - hiding itself without shielding its allies too
  - how far the vortex throws foes
  - illusions, curses and calling animals
  - personal weaknesses, such as salt or cream
x-variants:
  charming:
    +abilities:
      - {name: charm, range: short, defense: intellect, effects: {condition: stunned, rounds: fight, until: attacked}}
    +unmodelled: [leading or rousing the charmed]
