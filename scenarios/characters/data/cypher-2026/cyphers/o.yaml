Object Duplicator:
  kind: manifest
  power: [medium]
Obstacle Bomb:
  kind: manifest
  power: [low]
  worth: 1
  damage: 0
  range: long
  automatic: true
  effects:
    zone: obstacles
    area: short
    inside: {against: not flying, curse: among obstacles, movement: half, rounds: 1}
  unmodelled: [it slows even the surefooted]
Offensive Object Break:
  kind: standard
  free: true
  damage: 0
  automatic: true
  effects: [{up_to_level: $level, damage: 4}, {from_level: $level+1, damage: 1}]
Overpowered Bomb:
  kind: manifest
  power: [ultra]
  worth: 5
  like: Shrapnel Bomb
  damage: 8
  miss_damage: 6
  unmodelled: [it comes joined to a shrapnel bomb and upgrades no other]
