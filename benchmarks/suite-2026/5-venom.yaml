name: Venom
description: Beasts whose grip and venom land even on one who blocks, in poor light.
rules: cypher-2026
environment: {light: dim}
teams:
  party:
    - name: Delver
      count: 3
      tier: 2
      might: 15
      speed: 14
      intellect: 10
      edge: {might: 1, speed: 1}
      wounds: {minor: 5, moderate: 4}
      armor: light
      xp: 1
      attacks: {weight: medium}
      cyphers: {name: salve, free: true, effects: {mend: moderate}}
  foes:
    members:
      - name: Scorpion
        count: 3
        level: 4
        health: 20
        armor: 1
        senses: dark sight
        temperament: beast
        attacks:
          - {name: pincer, damage: moderate wound, effects: {defense: might, condition: held, each_round: {damage: minor wound}}}
          - {name: sting, damage: minor wound, effects: {defense: might, damage: 5, type: speed, tags: poison}}
