name: Replicant
x-kind: creature
level: 5
health: 18
damage: 6
attacks:
  - {name: batter, kind: crushing}
triggers:
  # The source names no defense roll.
  - {name: explosion, when: falls, effects: {to: everyone, range: long, damage: 10}}
