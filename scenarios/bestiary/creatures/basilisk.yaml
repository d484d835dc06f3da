name: Basilisk
x-kind: creature
level: 5
size: big
health: 15
damage: 5
armor: 1
temperament: beast
morale: 25%  # a guess: it only wants a meal
attacks:
  - {name: bite, kind: stabbing, effects: {name: venom, defense: might, tags: poison, steps_down: 1}}
  - name: spit
    damage: 1
    range: short
    power: true
    effects: {name: venom, defense: might, tags: poison, steps_down: 1}
triggers:
  # Attackers risk the gaze. In the variant they all look away.
  - {name: first look, when: fight starts, effects: {to: foes, range: short, curse: watched, rounds: 1}}
  - {name: gaze, when: is hit, effects: {against: [watched], defense: might, damage: 5, type: ambient}}
  - {name: glance, when: is missed, effects: {against: [watched], defense: might, damage: 5, type: ambient}}
auras:
  - {name: fumes, to: everyone, effects: {defense: might, damage: 1, type: poison}}
  - {name: stare, range: short, effects: {curse: watched, rounds: 1}}
intrusions:
  - {name: the basilisk bites a second time, when: hits, only: melee, effects: strike}
unmodelled:
  - each attacker's own choice of whether to look away
  - petrifying outright one who meets its eye
  - the Speed damage that its venom does to those immune to poison
x-variants:
  eyes averted:
    triggers:
      - name: first look
        when: fight starts
        effects: {to: foes, range: short, curse: looking away, hinders: {attacks: 2}, rounds: 1}
    auras:
      - {name: fumes, to: everyone, effects: {defense: might, damage: 1, type: poison}}
      - {name: stare, range: short, effects: {curse: looking away, hinders: {attacks: 2}, rounds: 1}}
