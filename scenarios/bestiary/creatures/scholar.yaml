name: Scholar
x-kind: npc
level: 2
health: 6
damage: 3
morale: {at_health: 50%, then: yields}  # a guess: it would rather not fight
attacks:
  - {name: strike}
unmodelled:
  - working out and using a foe's weaknesses
  - any spell, cypher or artifact that it has picked up
  - the GM intrusion in which a specimen comes to life
