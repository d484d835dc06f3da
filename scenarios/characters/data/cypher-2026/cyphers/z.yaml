Zone of Privacy:
  kind: manifest
  power: [low]
  worth: 0
  unmodelled: [""]
