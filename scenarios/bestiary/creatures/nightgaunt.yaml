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
  - name: snatch
    damage: 0
    charge: true
    while: [not holding]
    effects: {condition: held, carries: true, hinders: {all tasks: 2}}
  - {name: tail, kind: stabbing}
intrusions:
  - name: the sight of it unhinges the mind
    range: short
    effects: {defense: intellect, condition: stunned, escape: intellect}
unmodelled: [lifting its victim out of reach, the 15 m fall of one who gets free, the size limit on its prey]
