name: Morgan le Fay
x-kind: creature
level: 9
attacks:
  - {name: sword, kind: slashing, held: true}
  - {name: staff, kind: crushing, held: true}
  - name: shrivel
    damage: 3
    type: speed
    defense: might
    range: long
    power: true
    targets: 3  # who need not stand together here
    # Two rolls a round stand for one, with the same damage on average.
    effects: {curse: shrivelling, escape: might, each_round: {defense: might, damage: 3, type: speed}}
abilities:
  - name: charm
    defense: intellect
    area: short
    centred: true
    effects: {condition: controlled, rounds: minute, escape: intellect}
  - {name: heal, range: immediate, against: [not itself], effects: {heal: 6}}
  - {name: vanish, range: immediate, effects: {condition: invisible, rounds: 100}}
unmodelled:
  - each failed roll against her charm hinders the next
  - the roll to see through her invisibility or glamour, and the harm of failing it
  - hiding a whole area
  - making objects do her bidding
  - false beliefs and seduction
  - wards that bar a way
