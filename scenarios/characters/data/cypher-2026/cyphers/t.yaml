Take One for the Team:
  kind: standard
  sheet:
    triggers:
      - {when: ally would be hit, only: single target, optional: true, uses: 1, per: never,
         effects: cancel}
  unmodelled: [it works on a foe of any level, taking the attack needs no action]
Teach Trick:
  kind: nonstandard
Telekinesis:
  kind: manifest
  power: [medium]
  worth: 2
  effects: {buff: telekinetic}
  sheet:
    abilities:
      - <<: &use {while: telekinetic, range: short, uses: 6, shares: telekinesis cypher}
        name: telekinetic shove
        damage: 4
        against: not big
        effects: &shove {move: away from owner}
      - {<<: *use, name: telekinetic slam, damage: 4, against: not big, cost: 3, effort: 1, effects: [*shove, prone]}
      - {<<: *use, name: telekinetic snatch, damage: 0, against: armed, effects: disarmed}
  unmodelled: [a shoved foe always hits something, moving objects and allies]
Telepathy:
  kind: manifest
  power: [low]
Teleporter:
  kind: manifest
  power: [medium, advanced, high, ultra]
  worth: 2
  shares: teleporter
  effects: {move: toward foes, distance: very long, teleport: true}
  sheet:
    abilities:
      - {<<: &once {shares: teleporter, uses: 1, per: never}, name: Teleporter (away),
         effects: {move: away from foes, distance: very long, teleport: true}}
  options:
    bounder:
    traveler: &far {sheet: {abilities: [{<<: *once, name: Teleporter (out of the fight), effects: {leave: vanishes}}]}}
    planetary: *far
    interstellar: *far
Tiny Size:
  kind: manifest
  power: [medium]
  worth: 2
  effects:
    - {against: not npc, buff: tiny-sized, pools: {speed: 4}, edge: {speed: 2}, hinders: {might tasks: 2}}
    - {against: npc, buff: tiny-sized, eases: {speed tasks: 2}, hinders: {might tasks: 2}}
Tracer:
  kind: manifest
  power: [low]
Traumatic Amnesia:
  kind: nonstandard
Trick Embedder:
  kind: manifest
  power: [low]
