name: Chronophage
x-kind: creature
level: 4
health: 18
damage: 5
armor: 1
temperament: beast
attacks:
  - {name: mandibles, kind: crushing}
abilities:
  # Stepping out and back costs it a turn, and its next bite comes by surprise.
  - name: phase
    effects: [{buff: out of time, untouchable: true, until: attacks, rounds: 2}, {condition: hidden}]
unmodelled:
  - coming back far from where it vanished, or beyond a barrier
