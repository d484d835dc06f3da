name: Supernal
x-kind: creature
level: 5
health: 23
damage: 6
movement: long
flying: true
conditions: [{condition: invisible, until: attacks}]
regeneration: {points: 1, while: [not mind scarred]}
attacks:
  - {name: wing touch, type: speed}
abilities:
  - name: call swarm
    uses: 1
    effects:
      - {buff: swarm aid, rounds: fight, eases: {might tasks: 1, speed tasks: 1}}
      - summon:
          name: Supernal's dragonflies
          level: 2
          movement: long
          flying: true
          attacks: []
          triggers:
            - name: scattered
              when: falls
              effects: {to: allies, range: very long, against: [swarm aid], targets: 1, remove: swarm aid}
triggers:
  - name: psychic wound
    when: is damaged
    only: [psychic, intellect]
    uses: 1
    effects: {to: self, curse: mind scarred, rounds: fight}
unmodelled:
  - being out of phase, and fading again once it has attacked
  - teleporting away
  - its cyphers and artifact
