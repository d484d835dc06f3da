Virtual Shield:
  kind: manifest
  power: [low]
  worth: 3
  effects:
    buff: virtually shielded
    triggers:
      - {name: the virtual shield breaks, when: blocks, at_least: 9,
         effects: [{mend: moderate}, {to: self, remove: virtually shielded}]}
      - {name: virtual shield, when: blocks, at_least: 5, while: virtually shielded, uses: 3, effects: {mend: minor}}
  unmodelled: [what a block lets through is taken and then mended]
