name: Ghoul
x-kind: creature
level: 4
health: 12
damage: 5
senses: [dark sight]
temperament: brute
attacks:
  - name: bite
    effects:
      name: saliva
      defense: might
      tags: poison
      condition: paralyzed
      rounds: minute
      escape: might
      # The minute of numbness is counted from the bite, with two rounds added for the paralysis.
      # The eased escape cancels the hindrance on the roll to move again.
      then: {curse: numb, rounds: 12, hinders: {attacks: 1, defense: 1, running: 1}, eases: {escaping: 1}}
intrusions:
  # Level 5 stands for the hindered roll.
  - name: the ghoul spits venom at an eye
    effects:
      defense: might
      level: 5
      tags: poison
      then:
        - {condition: paralyzed, level: 4, rounds: minute, escape: might}
        - {curse: numb, rounds: 12, hinders: {attacks: 1, defense: 1, running: 1}, eases: {escaping: 1}}
x-variants:
  in daylight:
    conditions: [{condition: blinded, rounds: fight}]
  civilized:
    temperament: cunning
    +attacks:
      - name: bone blade
        kind: slashing
        held: true
        effects:
          name: saliva
          defense: might
          tags: poison
          condition: paralyzed
          rounds: minute
          escape: might
          then: {curse: numb, rounds: 12, hinders: {attacks: 1, defense: 1, running: 1}, eases: {escaping: 1}}
