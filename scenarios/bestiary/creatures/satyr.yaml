name: Satyr
x-kind: creature
level: 5
health: 15
damage: 6
armor: 1
levels: {intellect defense: 7}
attacks:
  - {name: spear, kind: stabbing, held: true}
  - {name: thrown spear, range: short, kind: stabbing, held: true}
abilities:
  - {name: dance, defense: intellect, area: short, centred: true, effects: {condition: stunned, hinders: {defense: 1}}}
  - name: inspire
    range: short
    against: [not itself]
    effects: {buff: inspired, eases: {attacks: 1}, extra_damage: 3, until: attacks, rounds: 2}
  - {name: befuddle, range: short, defense: intellect, effects: {condition: controlled, rounds: 1}}
