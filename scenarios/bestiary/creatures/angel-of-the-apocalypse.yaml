name: Angel of the apocalypse
x-kind: creature
level: 7
size: big
health: 27
damage: 8
armor: 3
levels: {speed defense: 5}
movement: long
flying: true
nature: [supernatural]
attacks:
  - name: trumpet
    type: sonic
    defense: might
    area: long
    centred: true
    friendly_fire: true
    against: [not deafened]
    miss_damage: 2
    recharge: 3
    held: true
  - {name: greatsword, strikes: 2, kind: slashing, held: true}
triggers:
  - name: halo
    when: fight starts
    effects:
      - to: foes
        range: short
        defense: intellect
        tags: psychic
        condition: stunned
        rounds: minute
        escape: intellect
