name: Queen Grimhilde
x-kind: creature
level: 8
health: 18
damage: 4
armor: 2
attacks:
  # This uses the birds' level, not hers.
  - {name: vultures, level: 4, area: short, centred: true, power: true, effects: prone}
  # Her listed damage, at her own level.
  - {name: strike}
abilities:
  # The witch's spell is level 5, whoever casts it.
  - name: imprison
    level: 5
    range: long
    against: [not held]
    effects: {condition: held, pins: true, level: 5}
  # The source sets no limit. One minute stands for the time it takes to see through it.
  - {name: glamour, uses: 1, effects: {condition: invisible, rounds: minute}}
unmodelled:
  - the vultures can be attacked themselves
  - the roll to see through her glamour, and the harm of failing it
  - seduction
