name: Grey
x-kind: creature
level: 4
health: 12
damage: 6
armor: 1
levels: {speed defense: 5}
attacks:
  - {name: ray, range: long, type: energy, held: true, while: [not shielded]}
abilities:
  # It cannot fire from inside, so keeping the shield up is written as spending each turn on it.
  - {name: force shield, effects: {buff: shielded, armor: 3, rounds: 1}}
x-variants:
  memory eraser:
    +abilities:
      - name: erase
        area: short
        centred: true
        defense: intellect
        held: true
        effects: {condition: stunned, rounds: minute, until: attacked}
