name: Killing white light
x-kind: creature
level: 5
health: 15
damage: 5
armor: 1
flying: true
temperament: brute
attacks:
  - {name: pulse, type: cold}
triggers:
  - {name: falters, when: is hit, only: light, effects: {to: self, condition: stunned}}
auras:
  - {name: glare, range: short, to: everyone, effects: {defense: might, condition: blinded, rounds: 1}}
intrusions:
  # It ends the creature's fight, so it waits until that is going badly. The source gives the burn no damage.
  - {name: the light brands a sign and winks out, while: [wounded], effects: {to: self, leave: vanishes}}
unmodelled:
  - foes may look away, and be hindered instead of blinded
  - sunlight or a steady beam stalls it and then drives it off
