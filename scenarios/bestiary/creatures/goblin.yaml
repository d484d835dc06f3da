name: Goblin
x-kind: creature
level: 1
health: 3
damage: 2
# The source gives no figures for when it runs.
morale: {at_health: 50%, losses: 3}
attacks:
  - {name: ambush, damage: 4, level: 4, held: true, against: [surprised]}
  - {name: weapon, held: true}
unmodelled: [the level 5 traps it sets]
