name: The Blind Witch
x-kind: creature
level: 5
# Nothing that works through sight touches her.
immune: [blinded]
senses: [true sight]
attacks:
  - {name: blow}
abilities:
  - name: charm
    area: short
    centred: true
    defense: intellect
    effects: {condition: controlled, rounds: minute, escape: intellect, hinders: {escaping: 1}}
  # The source has no pause, but endless healing stalls a fight.
  - {name: vitality, recharge: 1, effects: [{heal: 11}, {buff: vital, armor: 3, rounds: minute}]}
unmodelled:
  - a charm that grows harder to shake off with each failure
  - warding a doorway
  - immunity to illusions and other powers that must be seen
