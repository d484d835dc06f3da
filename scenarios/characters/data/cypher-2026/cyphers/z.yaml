Zone of Privacy:
  kind: manifest
  power: [low]
  unmodelled: [""]
