name: The Minotaur
x-kind: creature
level: 7
health: 33
damage: 10
armor: 3
attacks:
  - {name: charge, damage: 15, kind: stabbing, charge: true}
  - {name: gore, kind: stabbing}
# One lost in the maze is beyond reach, and spends its turns seeking the way out.
triggers:
  - name: maze on a hit
    when: is hit
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      curse: claimed once
      then: {condition: stunned, untouchable: true, escape: intellect, escape_takes_action: true}
  - name: maze on a miss
    when: is missed
    effects:
      name: maze
      against: [not claimed once]
      defense: intellect
      level: 7
      curse: claimed once
      then: {condition: stunned, untouchable: true, escape: intellect, escape_takes_action: true}
