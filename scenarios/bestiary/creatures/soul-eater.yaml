name: Soul eater
x-kind: creature
level: 5
health: 15
damage: 5
armor: 1
levels: {speed defense: 7, intellect defense: 7}
movement: long
flying: true
regeneration: {points: 1, while: [soul fed]}
nature: [evil, supernatural, undead]
attacks:
  - name: bite
    effects: {name: soul drain, defense: intellect, damage: 5, type: intellect}
  - {name: fire blast, range: long, type: fire, area: true, power: true}
  - {name: cold blast, range: long, type: cold, area: true, power: true}
triggers:
  - {name: eat soul, when: fells, only: melee, uses: 1, effects: {buff: soul fed, rounds: fight}}
unmodelled:
  - taking a soul as soon as Intellect is empty (here only when its bite fells)
  - mind reading and other spells
  - the GM intrusion in which a cypher used on it catches fire
x-variants:
  fed:
    regeneration: 1
    triggers: null
