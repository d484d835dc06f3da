name: Giant spider
x-kind: creature
level: 3
health: 12
damage: 3
levels: {speed defense: 4}
temperament: beast
attacks:
  - name: fangs
    kind: stabbing
    effects: {name: venom, defense: might, damage: 3, type: speed, tags: poison}
abilities:
  # The source does not say how a victim is caught. Here it takes the spider's action, at close quarters.
  - {name: web, level: 4, against: [not held], effects: {condition: held, level: 4, pins: true}}
x-variants:
  on webs: {movement: long}
  bright light: {levels: null, morale: 50%}  # the source does not say when it retreats
