name: Venom
description: Beasts that grab and poison, in poor light.
environment: {light: dim}
teams:
  party:
    - name: Delver
      count: 3
      tier: 2
      might: 15
      speed: 14
      intellect: 10
      edge: {might: 2, speed: 1}
      armor: light
      xp: 1
      attacks: {weight: medium}
      cyphers: {name: salve, effects: {heal: 7}}
  foes:
    members:
      - name: Scorpion
        count: 3
        level: 4
        health: 17
        armor: 1
        senses: dark sight
        temperament: beast
        attacks:
          - {name: pincer, damage: 4, effects: {defense: might, condition: held, each_round: {damage: 3}}}
          - {name: sting, damage: 3, effects: {defense: might, damage: 5, type: speed, tags: poison}}
