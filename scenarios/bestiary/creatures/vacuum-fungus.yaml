name: Vacuum fungus
x-kind: creature
level: 5
health: 22
damage: 6
movement: immediate
temperament: mindless
immune: [suffocating]
attacks:
  - name: spore burst
    area: true
    centred: true
    friendly_fire: true
    power: true
    effects: {name: swelling, defense: might, curse: swollen, rounds: fight}
triggers:
  - name: lumps burst
    when: turn starts
    effects:
      to: foes
      against: [swollen]
      remove: swollen
      then:
        to: foes
        defense: speed
        damage: 6
        then: {name: swelling, defense: might, curse: swollen, rounds: fight}
intrusions:
  - name: the blow bursts a spore pod
    when: is hit
    range: immediate
    effects:
      to: everyone
      defense: speed
      damage: 6
      then: {name: swelling, defense: might, curse: swollen, rounds: fight}
unmodelled: ["lumps that burst away from the fungus, or after its death"]
