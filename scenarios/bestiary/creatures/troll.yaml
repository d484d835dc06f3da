name: Troll
x-kind: creature
level: 6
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
  - {name: deep wound, when: is damaged, at_least: 10, uses: 1, effects: {to: self, curse: riven, rounds: fight}}
  - {name: divide, when: turn starts, while: [riven], effects: {phase: halved}}
phases:
  # The source gives the halves only a level. They take its defaults, and keep the hide, pace and healing.
  - name: halved
    level: 4
    health: 12
    damage: 4
    levels: {}
    regeneration: 3
    attacks:
      - {name: claws, kind: slashing}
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
            - {name: claws, kind: slashing}
unmodelled:
  - dividing after several lesser wounds in one round (here it takes one blow of 10)
  - the grip of its halves
