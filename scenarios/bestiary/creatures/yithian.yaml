name: Yithian
x-kind: creature
level: 6
size: big
health: 22
damage: 6
armor: 2
levels: {speed defense: 5, intellect defense: 7}
# A typical pair of devices. Each variant adds another.
conditions: [{buff: force field, armor: 3}]
attacks:
  # The ray comes first because it shuns melee.
  - {name: ray, damage: 7, range: long, type: energy, held: true}
  - {name: pincers}
unmodelled: [swapping minds with a creature of another age]
x-variants:
  mind shield:
    resist: {intellect: 4}
  cloaked:
    abilities:
      - {name: cloak, uses: 1, effects: {condition: invisible, rounds: fight}}
  stunner:
    abilities:
      - {name: stunner, range: short, held: true, power: false, effects: {condition: asleep, rounds: fight}}
