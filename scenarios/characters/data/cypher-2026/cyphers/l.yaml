Lightning Wall:
  kind: manifest
  power: [medium]
  worth: 2
  like: Frost Wall
  effects: {zone: wall of sparks, crossing: {damage: 3, type: electricity}}
Lucid Moment:
  kind: standard
