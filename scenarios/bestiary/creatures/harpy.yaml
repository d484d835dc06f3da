name: Harpy
x-kind: creature
level: 3
health: 9
damage: 4
levels: {speed defense: 4}
movement: long
flying: true
morale: 25%  # a guess: it only wants a meal
attacks:
  - {name: talons, kind: slashing}
abilities:
  - name: chorus
    group: 5
    level: 5
    area: long
    centred: true
    defense: intellect
    effects: {condition: stunned, escape: intellect}
  - {name: song, area: long, centred: true, defense: intellect, effects: {condition: stunned, escape: intellect}}
intrusions:
  # The action that ends this is fetching it, or drawing another.
  - {name: the harpy claws at the weapon, against: [armed], effects: {defense: speed, condition: disarmed}}
unmodelled:
  - the entranced walking toward the singer
  - the extra roll to break free when hurt by others
  - carrying off a victim
  - its stench hindering keen-nosed creatures
