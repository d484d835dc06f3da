name: The Minotaur
x-kind: creature
level: 7
health: 33
damage: 10
armor: 3
temperament: brute
attacks:
  - {name: charge, damage: 15, kind: stabbing, charge: true}
  - {name: gore, kind: stabbing}
# The maze lets go after a minute, or a party that cannot make the roll would never end the fight.
triggers:
  - name: maze on a hit
    when: is hit
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      curse: claimed once
      then: {curse: lost in the maze, away: true, escape: intellect, rounds: minute}
  - name: maze on a miss
    when: is missed
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      curse: claimed once
      then: {curse: lost in the maze, away: true, escape: intellect, rounds: minute}
intrusions:
  - name: the Minotaur brings the roof down
    effects: {damage: 10, condition: held, pins: true, level: 7}
unmodelled: [staying lost in the maze for more than a minute]
