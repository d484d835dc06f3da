name: Troll
x-kind: creature
level: 6
size: big
health: 30
damage: 7
armor: 1
levels: {might defense: 7, speed defense: 5}
movement: long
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
  # The source gives the halves only a level. They take its defaults, and keep the hide, pace, grip and healing.
  # The 6 for their squeeze is a guess, scaled down from the 10.
  - name: halved
    level: 4
    health: 12
    damage: 4
    levels: {}
    regeneration: 3
    attacks:
      - {name: squeeze, damage: 6, automatic: true, against: [in its grip]}
      - {name: claws, kind: slashing, while: [not holding], effects: held}
    triggers: []
    effects:
      - {to: self, remove: grip}
      - {to: self, condition: stunned}
      - summon:
          name: Troll's other half
          level: 4
          armor: 1
          movement: long
          regeneration: 3
          attacks:
            - {name: squeeze, damage: 6, automatic: true, against: [in its grip]}
            - {name: claws, kind: slashing, while: [not holding], effects: held}
