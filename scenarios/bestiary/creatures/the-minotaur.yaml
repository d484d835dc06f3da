name: The Minotaur
x-kind: creature
level: 7
health: 33
damage: 10
armor: 3
# One lost in the maze is pinned and beyond harm, so "in its grip" here means lost.
attacks:
  - {name: charge, damage: 15, kind: stabbing, charge: true, against: [not in its grip]}
  - {name: gore, kind: stabbing, against: [not in its grip]}
triggers:
  - name: maze on a hit
    when: is hit
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      condition: held
      pins: true
      escape: intellect
      resist: {might: all, speed: all, intellect: all, ambient: all}
      then: {curse: claimed once}
  - name: maze on a miss
    when: is missed
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      condition: held
      pins: true
      escape: intellect
      resist: {might: all, speed: all, intellect: all, ambient: all}
      then: {curse: claimed once}
