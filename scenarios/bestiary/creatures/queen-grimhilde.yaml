name: Queen Grimhilde
x-kind: creature
level: 8
health: 18
damage: 4
armor: 2
attacks:
  # This uses the birds' level, not hers.
  - {name: vultures, level: 4, area: short, centred: true, power: true, effects: prone}
abilities:
  - {name: imprison, range: long, effects: {condition: held, pins: true, level: 8}}
  - {name: glamour, effects: invisible}
unmodelled:
  - the vultures can be attacked themselves
  - the roll to see through her glamour, and the harm of failing it
  - seduction
