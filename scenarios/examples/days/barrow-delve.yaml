# Shows: a day of fights, for `affray day`, with rests, turning back, a night in camp and a disease.
name: The barrow delve
description: Four fights in a row, for `affray day`. What is left when the party meets the mummy?
party: 5 tier 3
rest: when hurt
turn_back: {below: 40%, deaths: 1}
fights:
  - name: Rats in the ditch
    foes: 10 giant rats
  - name: The grave robbers
    after: night
    foes:
      - {name: Robber, count: 7, level: 4, damage: 5, armor: 1, morale: {losses: 3}}
  - name: The ossuary
    after: 10 minutes
    unaware: on guard
    environment: {light: dim}
    foes: 6 skeletons, 3 ghouls
  - name: The barrow king
    after: 1 hour
    foes: mummy
