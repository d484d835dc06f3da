name: Crafter
x-kind: npc
level: 2
health: 8
damage: 3
morale: {at_health: 50%, then: yields}  # a guess: it fights only when forced to
attacks:
  - {name: tool, held: true}
intrusions:
  # The source does not say what the disadvantage is.
  - {name: the crafter pulls a trick with a tool, effects: dazed}
