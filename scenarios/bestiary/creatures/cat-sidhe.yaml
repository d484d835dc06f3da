name: Cat sidhe
x-kind: creature
level: 4
health: 15
damage: 6
levels: {speed defense: 6}
movement: long
attacks:
  - {name: claws, kind: slashing}
  - {name: forget, damage: 3, type: intellect, defense: intellect, range: long, miss_damage: 1}
triggers:
  # The source does not say what health a lost tail leaves it.
  - {name: lose a tail, when: falls, uses: 9, effects: {heal: 1}}
intrusions:
  - {name: a yowl brings out another cat sidhe, effects: {summon: its own kind}}
unmodelled:
  - the loss of a skill or ability to its curse
  - the curse that makes recovery rolls hurt
  - the Armor gained by speaking its name
