name: Anathema
x-kind: supervillain
level: 7
health: 70
damage: 12
levels: {might defense: 9, speed defense: 5}
movement: very long  # by leaping
regeneration: 10
temperament: brute
attacks:
  - {name: punch, kind: crushing}
  - {name: thrown car, range: long, area: true, friendly_fire: true, kind: crushing}
triggers:
  # The bonus belongs to each round in which he heals. Here that is the round after any wound.
  - {name: swell, when: is damaged, effects: {buff: swollen, extra_damage: 3, rounds: 2}}
  - {name: swell on, when: turn starts, while: [wounded], effects: {buff: swollen, extra_damage: 3, rounds: 1}}
intrusions:
  # The round away stands for the long way back.
  - name: the blow sends its victim flying
    when: hits
    effects: [knock back, {curse: flung far, away: true, rounds: 1}]
