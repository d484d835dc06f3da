name: Nightgaunt
x-kind: creature
level: 3
health: 9
damage: 4
armor: 1
levels: {speed defense: 4}
movement: long
flying: true
attacks:
  - {name: snatch, damage: 0, charge: true, while: [not holding], effects: {condition: held, hinders: {all tasks: 2}}}
  - {name: tail, kind: stabbing}
unmodelled: [flying off with its victim, the 15 m fall of one who gets free, the size limit on its prey]
