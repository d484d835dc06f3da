name: Ravage bear
x-kind: creature
level: 4
health: 20
damage: 7
armor: 1
levels: {might defense: 6}
movement: long
temperament: beast
# It hunts by smell, so nothing that fools the eyes matters.
senses: [true sight]
immune: [blinded]
attacks:
  - {name: tear, kind: slashing, against: [in its grip]}
  - name: grab
    kind: crushing
    while: [not holding]
    effects: {condition: held, each_round: {name: squeeze, damage: 4}}
triggers:
  - {name: fury, when: is wounded, at_health: 10, effects: {buff: furious, eases: {attacks: 1}, hinders: {defense: 1}}}
intrusions:
  - {name: the raging bear gets in another swipe, while: [furious], effects: {name: swipe, defense: speed, damage: 9}}
unmodelled: [strong smells can blind it]
