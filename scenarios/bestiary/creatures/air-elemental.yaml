name: Air elemental
x-kind: creature
level: 4
health: 24
damage: 4
movement: long
flying: true
attacks:
  - {name: vortex, area: true, centred: true, friendly_fire: true, recharge: 1, while: [not invisible]}
  - {name: wind blade, range: short, kind: slashing, power: true, while: [not invisible]}
abilities:
  # The second round stands for the action that it spends to take shape again.
  - {name: disperse, effects: {condition: invisible, resist: {single target: all}, rounds: 2}}
triggers:
  # The vortex guards it, hit or miss. The 2 points here count against any ranged attack, not only missiles.
  - {name: whirl, when: hits, only: area, effects: {buff: whirling, armor: 1, resist: {ranged: 2}, rounds: 1}}
  - {name: spin, when: misses, only: area, effects: {buff: whirling, armor: 1, resist: {ranged: 2}, rounds: 1}}
  # It is back at once, but for three rounds can neither act nor be hurt.
  - name: re-form
    when: falls
    effects: {to: self, chance: 50, heal: 6, condition: stunned, rounds: 3, resist: {single target: all, area: all}}
