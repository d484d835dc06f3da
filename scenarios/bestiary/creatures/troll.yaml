name: Troll
x-kind: creature
level: 6
size: big
health: 30
damage: 7
armor: 1
levels: {might defense: 7, speed defense: 5}
movement: long
temperament: brute
regeneration: {points: 3, while: [not riven]}
attacks:
  - {name: squeeze, damage: 10, automatic: true, against: [in its grip]}
  - name: claws
    kind: slashing
    against: [not in its grip]
    effects: [{to: self, remove: grip}, held]
triggers:
  - {name: let go, when: misses, while: [holding], effects: {to: self, remove: grip}}
  - {name: divide, when: turn starts, at_least: 10, effects: [{to: self, curse: riven}, {phase: halved}]}
phases:
  # The halves are taken to keep its pace and healing.
  - name: halved
    level: 4
    health: 15
    damage: 5
    levels: {might defense: 5}
    regeneration: 3
    attacks:
      - {name: squeeze, damage: 5, automatic: true, against: [in its grip]}
      - {name: claws, kind: slashing, while: [not holding], effects: held}
    triggers: []
    effects:
      - {to: self, remove: grip}
      - {to: self, condition: stunned}
      - {to: self, curse: riven}  # so that it divides only once
      - summon:
          name: Troll's other half
          level: 4
          health: 15
          damage: 5
          armor: 1
          levels: {might defense: 5}
          movement: long
          temperament: brute
          regeneration: 3
          attacks:
            - {name: squeeze, damage: 5, automatic: true, against: [in its grip]}
            - {name: claws, kind: slashing, while: [not holding], effects: held}
intrusions:
  - name: the troll splits, and both halves lunge
    when: is hit
    range: immediate
    while: [not riven]
    effects:
      - {name: claws, defense: speed, level: 4, damage: 5}
      - {name: claws, defense: speed, level: 4, damage: 5}
      - {phase: halved}
