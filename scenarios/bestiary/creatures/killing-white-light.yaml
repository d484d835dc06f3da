name: Killing white light
x-kind: creature
level: 5
health: 15
damage: 5
armor: 1
flying: true
attacks:
  - {name: pulse, type: cold}
triggers:
  - {name: falters, when: is hit, only: light, effects: {to: self, condition: stunned}}
auras:
  - {name: glare, range: short, to: everyone, effects: {defense: might, condition: blinded, rounds: 1}}
unmodelled:
  - foes may look away, and be hindered instead of blinded
  - sunlight or a steady beam stalls it and then drives it off
