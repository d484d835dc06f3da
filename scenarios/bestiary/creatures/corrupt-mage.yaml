name: Corrupt mage
x-kind: creature
level: 7
health: 35
damage: 7
armor: 1
nature: [evil]
# The source gives the beams no range, and names a defense only for the spell that takes organs.
attacks:
  - {name: beams, type: energy, range: long, targets: 3, power: true}
abilities:
  - {name: scales, range: immediate, effects: {buff: scaled, armor: 3}}
  - {name: madness, range: short, defense: intellect, effects: {condition: stunned, rounds: fight, until: damaged}}
  - {name: take organs, range: short, defense: might, effects: {steps_down: 1}}
  - {name: polymorph, range: short, defense: might, effects: {condition: stunned, rounds: fight}}
  - name: warp flesh
    defense: might
    effects: {condition: controlled, rounds: fight, hinders: {all tasks: 1}, extra_damage: 3, only: physical}
  - name: summon
    uses: 1
    effects:
      - summon:
          name: Corrupt mage's demon
          level: 5
          health: 25
          movement: immediate
          flying: true
          damage_cap: {mundane: 1}
          attacks: [{name: rotting touch, type: necrotic}]
unmodelled:
  - its cyphers, artifact and other spells
  - teleporting away
  - a maddened victim lashing out at friend or foe
  - the frailty of a polymorphed victim, who here only loses its turns
  - possession by its demon
x-variants:
  clawed:
    attacks:
      - {name: claws, strikes: 3, kind: slashing}
      - {name: beams, type: energy, range: long, targets: 3, power: true}
