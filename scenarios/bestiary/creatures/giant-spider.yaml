name: Giant spider
x-kind: creature
level: 3
health: 12
damage: 3
levels: {speed defense: 4}
temperament: beast
morale: 25%  # a guess: it only wants a meal
attacks:
  - name: fangs
    kind: stabbing
    effects: {name: venom, defense: might, damage: 3, type: speed, tags: poison}
intrusions:
  - name: spiderlings pour from an egg sac
    effects: {summon: {name: Giant spider's brood, level: 3, temperament: beast}}
x-variants:
  on webs:
    movement: long
    unmodelled: [the level 4 webs holding whoever blunders into them]
  bright light: {levels: null, morale: 50%}  # the source does not say when it retreats
