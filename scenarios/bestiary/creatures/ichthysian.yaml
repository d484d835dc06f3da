name: Ichthysian
x-kind: creature
level: 5
health: 18
damage: 6
armor: 2
aquatic: true
regeneration: 2
# The source gives no figure for when it runs.
morale: 25%
nature: [mad science]
temperament: brute
attacks:
  - {name: claws, kind: slashing}
intrusions:
  - {name: the slain thing lurches up again, when: falls, effects: [{name: regrowth, to: self, heal: 5}, strike]}
  # Here the Armor counts against every kind of attack.
  - {name: its wounded hide thickens, while: [wounded], effects: {to: self, buff: mutated, armor: 2}}
unmodelled:
  - its weak defense against poison
  - its strength in breaking holds
  - regenerating from exactly 0 health
  - mutations, such as poisonous skin
x-variants:
  in water: {movement: long}
