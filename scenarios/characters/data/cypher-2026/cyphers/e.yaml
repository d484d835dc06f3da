Eagleseye:
  kind: manifest
  power: [low]
Efficacy Boost:
  kind: power boost
  free: true
  effects: {buff: boosted in aim, eases: {attacks: 2}, asset: true, counts: {only: power}, until: used}
  unmodelled: [using it after the roll, abilities that are no attack]
Endure Climate:
  kind: manifest
  power: [low]
  worth: 1
  effects: {buff: at ease in any climate, immune: weather, injury: true}
Energy Blast:
  kind: manifest
  power: [medium]
  worth: 5
  options: [fire, electricity, cold, force, radiation, energy]
  damage: 8
  type: $choice
  range: very long
  shares: energy blast
  sheet:
    abilities:
      - {name: Energy Blast (split), damage: 5, type: $choice, range: very long, stat: speed, targets: 2,
         together: short, shared_effort: true, area_effort: true,
         shares: energy blast, uses: 1, per: never}
Energy Resistance:
  kind: manifest
  power: [low]
  worth: 2
  options: [fire, cold, electricity, acid, poison, necrotic, radiation, sonic, force, energy, psychic]
  effects: {buff: proof against $choice, lessens: 1, only: $choice}
  unmodelled: [the kind of energy is chosen beforehand]
Enhanced Armor:
  kind: manifest
  power: [advanced]
  worth: 5
  effects: {buff: armored by a cypher, eases: {block: 1}, lessens: 1}
Enhanced Climbing:
  kind: manifest
  power: [low]
  unmodelled: [""]
Enhanced Dodging:
  kind: manifest
  power: [advanced]
  worth: 5
  # The pair's steps cancel out. They are there so that a block uses up the lessening before the wound is taken.
  effects:
    - &rolling {buff: rolling with blows, lessens: 1, only: against speed, eases: {block: 1}, until: used}
    - &loose {buff: loose on its feet, hinders: {block: 1}, until: used}
    - buff: quick to dodge
      eases: {dodge: 1}
      triggers:
        - &again {name: light feet, when: is hit, while: not rolling with blows, effects: [*rolling, *loose]}
        - {<<: *again, name: light feet again, when: turn starts}
Enhanced Jumping:
  kind: manifest
  power: [low]
  unmodelled: [""]
Enhanced Reflexes:
  kind: manifest
  power: [low]
Enhanced Strength:
  kind: manifest
  power: [low]
  worth: 1
  effects: {buff: enhanced in strength, eases: {smashing: 1}, asset: true}
Enhanced Swimming:
  kind: manifest
  power: [low]
  worth: 1
  effects: {buff: swimming like a fish, grants: aquatic, eases: {swimming: 2}}
Equipment Cache:
  kind: nonstandard
  effects: {buff: newly equipped, injury: true}
  options:
    sword: {weapons: [{name: new sword, weight: medium, kind: slashing, while: newly equipped}]}
    maul: {weapons: [{name: new maul, weight: heavy, kind: crushing, while: newly equipped}]}
    bow: {weapons: [{name: new bow, weight: medium, kind: stabbing, range: long, while: newly equipped}]}
  unmodelled: [equipment other than these weapons]
Extended Breath:
  kind: nonstandard
  sheet:
    triggers:
      - when: is afflicted
        while: suffocating
        uses: 1
        per: never
        effects:
          to: self
          remove: suffocating
          buff: holding its breath
          immune: suffocating
          rounds: minute
  unmodelled: [whatever choked it does not take hold again by itself]
Extra Cyphers:
  kind: manifest
  power: [medium]
