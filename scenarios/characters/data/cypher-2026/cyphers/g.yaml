Get to the Point:
  kind: standard
Giant Size:
  kind: manifest
  power: [medium]
  worth: 3
  effects:
    - {<<: &giant {buff: giant-sized, hinders: {speed defense: 1}},
       against: not npc, pools: {might: 4}, edge: {might: 2}}
    - {<<: *giant, against: npc, pools: {health: 4}, eases: {might tasks: 2}}
Gigantic Bomb:
  kind: manifest
  power: [ultra]
  worth: 3
  like: Shrapnel Bomb
  area: short
  unmodelled: [it comes joined to a shrapnel bomb and upgrades no other]
Gravity Bomb:
  kind: manifest
  power: [advanced]
  worth: 4
  like: Shrapnel Bomb
  damage: 3
  miss_damage: 1
  effects: {condition: paralyzed, rounds: 1}
