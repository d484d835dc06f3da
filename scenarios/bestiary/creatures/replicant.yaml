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
intrusions:
  # The source gives no figures, so the replicant's level stands for them.
  - name: the blow brings a wall down
    when: hits
    effects: {name: collapse, defense: speed, damage: 5, condition: prone}
