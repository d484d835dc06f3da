name: Zero-point phantom
x-kind: creature
level: 3
health: 15
damage: 4
levels: {speed defense: 4}
temperament: beast
attacks:
  - {name: needle legs, kind: stabbing}
abilities:
  - {name: flicker, uses: 1, effects: {heal: 15}}
triggers:
  # One dose stops at two steps, since a third would kill here and in the source only paralyzes.
  - name: poison
    when: hits
    at_least: 1
    effects:
      defense: might
      steps_down: 1
      condition: poisoned
      rounds: 1
      each_round: {defense: might, steps_down: 1}
intrusions:
  # Here it hinders even those who see in the dark.
  - name: the lights go out
    effects: {to: foes, range: long, curse: in the dark, hinders: {attacks: 2, speed defense: 2}, rounds: fight}
unmodelled:
  - its poison paralyzing, where here it kills, at the foot of the damage track
  - vanishing with a paralyzed victim
