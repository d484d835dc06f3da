name: Photonomorph
x-kind: creature
level: 6
health: 22
damage: 8
armor: 3
movement: long
regeneration: {points: 2, while: [not in darkness]}
morale: 25%  # a guess: it is a paranoid schemer
attacks:
  - {name: laser, type: light, range: long, power: true}
abilities:
  - {name: vanish, effects: invisible}
triggers:
  - {name: starved of light, when: turn starts, while: [in darkness], effects: {to: self, condition: dazed}}
unmodelled:
  - force walls, hard-light devices and other improvised effects
  - jumping a long distance and acting in the same turn
  - it should heal in bright light only, not in any light
  - the GM intrusion in which it shapes just the thing it needs
x-variants:
  attended:
    followers:
      # Four stand for three to five.
      - {name: Photonomorph's servitor, count: 4, level: 4, movement: long, flying: true}
