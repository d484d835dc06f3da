name: Harpy
x-kind: creature
level: 3
health: 9
damage: 4
levels: {speed defense: 4}
movement: long
flying: true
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
unmodelled:
  - the entranced walking toward the singer
  - the extra roll to break free when hurt by others
  - carrying off a victim
  - its stench hindering keen-nosed creatures
