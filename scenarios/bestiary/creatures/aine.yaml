name: Aine
x-kind: creature
level: 9
health: 99
damage: 12
armor: 5
attacks:
  # The source gives the beam no range, and the plants no number of victims.
  - {name: sunbeam, type: light, range: long, power: true}
  - {name: thorns, damage: 7, range: very long, targets: 3, power: true}
abilities:
  - {name: vines, range: very long, targets: 3, effects: {condition: held, level: 7}}
  - {name: become a mare, effects: {phase: mare}}
phases:
  - name: mare
    movement: very long
    attacks:
      # The charge stands for her free teleport.
      - {name: blink, damage: 6, charge: long, kind: crushing}
      - {name: hooves, damage: 6, kind: crushing}
    abilities:
      - {name: fade, effects: {buff: immaterial, untouchable: true, rounds: 1}}
intrusions:
  # The source gives the devotee no figures.
  - {name: a devotee rushes to the queen's aid, effects: {summon: {name: Aine's devotee, level: 3}}}
unmodelled:
  - changing back from the mare
  - the mare's free teleport, other than to attack
x-variants:
  mare:
    triggers: [{name: as a mare, when: fight starts, effects: {phase: mare}}]
  bees:
    followers:
      - name: Aine's bees
        level: 3
        damage: 3
        flying: true
        temperament: beast
        attacks: [{name: sting, kind: stabbing, effects: {condition: paralyzed, rounds: 1}}]
