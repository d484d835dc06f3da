name: Giant rat
x-kind: creature
level: 3
health: 18
damage: 4
# Its rate when it leaps.
movement: long
temperament: beast
attacks:
  - {name: bite, kind: stabbing}
