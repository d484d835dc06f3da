name: Cambion
x-kind: creature
level: 5
health: 25
damage: 6
armor: 1
nature: [evil, supernatural]
attacks:
  - {name: soulfire, damage: 4, type: fire, range: short, targets: 3, uses: 1, power: true, effects: stunned}
  # The source gives this no range.
  - name: torture
    damage: 0
    range: short
    defense: might
    uses: 1
    effects: {condition: prone, escape: intellect, escape_takes_action: true, each_round: {name: agony, damage: 6}}
  - {name: heavy weapon, held: true}
unmodelled: [the GM intrusion in which its fire blows up a cypher]
x-variants:
  sorcerer: {+unmodelled: [its sorcery]}
  with artifact: {+unmodelled: [its artifact]}
