name: Beast
x-kind: creature
level: 6
health: 24
damage: 6
armor: 1
senses: [dark sight]
regeneration: 1
nature: [evil, supernatural]
attacks:
  - name: handgun
    range: long
    strikes: 2
    held: true
    # One who blames an ally for the shot is taken to turn on that ally.
    effects:
      name: false blame
      against: [not shot before]
      curse: shot before
      then: {defense: intellect, condition: controlled, escape: intellect}
triggers:
  # All his allies are taken to believe him.
  - {name: deceit, when: fight starts, effects: {buff: liar}}
  - name: lies
    when: fight starts
    effects:
      to: allies
      range: very long
      against: [not liar]
      buff: convinced
      eases: {attacks: 1, defense: 1}
      extra_damage: 2
x-variants:
  riding: {movement: long, mounted: true}
