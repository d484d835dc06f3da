# Shows: a goal, reinforcements, morale, a worn-down party, an ally, intrusions, group initiative, a hazard,
# and tactics.
name: Hold the gate
description: A tired party must last six rounds against waves that may break and run.
options: [group-initiative]
intrusions:
  - {name: nothing, weight: 3}
  - drop the weapon
  - fall prone
  - the foe strikes
  - reinforcements
  - {name: the hinges give, round: 4, effects: {defense: speed, level: 3, damage: 4}}
map:
  zones:
    gate: {cover: true, elevation: 1}
    ditch: {hazard: minor fire}
    field: {exit: true}
  links:
    - [gate, ditch, short]
    - [ditch, field, short]
teams:
  defenders:
    zone: gate
    goal: {hold_out: 6}
    members:
      - name: Veteran
        count: 2
        might: 16
        speed: 11
        intellect: 7
        current: {might: 5, speed: 6}
        rests_used: 2
        armor: medium
        attacks: [{name: halberd, weight: heavy}]
      - name: Archer
        might: 10
        speed: 15
        intellect: 9
        current: {might: 0, speed: 9}
        attacks: [{name: bow, weight: medium, range: long}]
      - {name: Militia, level: 2, armor: 1, morale: {at_health: 2, then: yields}}
  raiders:
    zone: field
    on_defeat: captured
    tactics:
      - if a foe is impaired and a foe is near then attack them
    members:
      - {name: Raider, count: 5, level: 3, damage: 5, health: 12, morale: {at_health: 25%, losses: 6}}
      - {name: Reaver, count: 2, level: 4, damage: 6, health: 15, armor: 1, arrives: 2, movement: long}
      - {name: Straggler, count: 3, level: 2, arrives: summoned}
