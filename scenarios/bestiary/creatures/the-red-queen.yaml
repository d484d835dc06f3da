name: The Red Queen
x-kind: creature
level: 6
damage: 3
armor: 1
attacks:
  # The source gives no range or defense, and does not call it Intellect damage.
  - {name: barbed words, range: short, defense: intellect}
