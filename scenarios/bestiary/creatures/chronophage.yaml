name: Chronophage
x-kind: creature
level: 4
health: 18
damage: 5
armor: 1
temperament: beast
attacks:
  - {name: mandibles, kind: crushing}
unmodelled: ["stepping out of time, to come back elsewhere and strike by surprise"]
