name: Demon
x-kind: creature
level: 5
health: 25
damage: 5  # the source has 6 among the figures, but 5 for its only attack
movement: immediate
flying: true
damage_cap: {mundane: 1}
nature: [evil, supernatural]
attacks:
  - {name: rotting touch, type: necrotic, while: [not possessing]}
abilities:
  - name: possess
    defense: intellect
    while: [not possessing]
    against: [not controlled]
    effects:
      - condition: controlled
        rounds: fight
        each_round:
          - {name: struggle, defense: intellect, otherwise: stunned}
          - {to: self, buff: possessing, rounds: 2}
      - {to: self, buff: possessing, rounds: 2}
unmodelled:
  - a party whose last members are all possessed is not counted as beaten, and the fight is a draw
  - "its safety inside a host: here it can still be attacked"
  - the host's one free round before control begins
  - leaving a living host, or being cast out
  - passing through walls
