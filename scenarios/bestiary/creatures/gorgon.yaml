name: Gorgon
x-kind: creature
level: 5
health: 12
damage: 5
attacks:
  - {name: dagger, kind: stabbing, held: true, also: serpents}
  - {name: bow, range: long, kind: stabbing, held: true, also: serpents}
  - name: serpents
    damage: 2
    effects: {name: venom, defense: might, damage: 4, type: speed, tags: poison}
# Attackers risk the gaze. In the variant "eyes averted" they all look away instead.
triggers:
  - {name: gaze when hit, when: is hit, only: melee, effects: {defense: might, damage: 5, type: ambient}}
  - {name: gaze when missed, when: is missed, only: melee, effects: {defense: might, damage: 5, type: ambient}}
intrusions:
  # Being held stands for moving only a few steps a round.
  - name: a glance crusts the skin with stone
    range: short
    effects: {condition: held, level: 5, rounds: minute, armor: 1}
unmodelled:
  - each attacker's choice to look away
  - the gaze on ranged attackers within short range
  - turning the unwary to stone outright
  - the cyphers and artifact that some carry
x-variants:
  eyes averted:
    triggers:
      - name: first sight
        when: fight starts
        effects: {to: foes, range: short, curse: looking away, hinders: {attacks: 2}, rounds: 1}
    auras:
      - {name: gaze, range: short, effects: {curse: looking away, hinders: {attacks: 2}, rounds: 1}}
    unmodelled:
      - each attacker's choice to look
      - turning the unwary to stone outright
      - the cyphers and artifact that some carry
