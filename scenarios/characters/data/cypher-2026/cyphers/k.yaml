Knockout:
  kind: standard
  sheet:
    triggers:
      - <<: &try {when: hits, only: melee, against: not down, optional: true, shares: knockout,
                  uses: 1, per: never}
        effects:
          - &hard {from_level: 5, curse: hard to knock out, stacks: 2, rounds: 1}
          - *hard
          - <<: &out {condition: asleep, rounds: 3, until: never}
            task: {stat: might, difficulty: their level, harder_for: hard to knock out}
      - <<: *try
        name: Knockout (Intellect)
        effects:
          [*hard, *hard, {<<: *out, task: {stat: intellect, difficulty: their level, harder_for: hard to knock out}}]
Knowledge Augmentation:
  kind: manifest
  power: [low]
