name: Hollow knight
x-kind: creature
level: 4
health: 12
damage: 5
armor: 3
immune: [frightened]
nature: [supernatural, undead]
temperament: loyal
attacks:
  - {name: sword, kind: slashing, held: true}
intrusions:
  - {name: an empty gauntlet leaps and clamps on, when: falls, range: short, effects: {condition: held, level: 7}}
x-variants:
  mace:
    attacks: [{name: mace, kind: crushing, held: true}]
  mounted:
    movement: long
    attacks:
      - {name: lance, damage: 7, charge: true, kind: [stabbing, reaching], held: true}
      - {name: sword, kind: slashing, held: true}
    unmodelled: [the level 4 steed as a combatant, riding on past to charge again]
