name: Dwarf
x-kind: npc
level: 4
health: 15
damage: 5
armor: 2
levels: {might defense: 5, intellect defense: 5}
temperament: loyal
attacks:
  - {name: joint attack, group: 3, level: 6, damage: 8, held: true}
  - {name: axe, kind: slashing, held: true}
  - {name: volley, group: 3, level: 6, damage: 8, range: long, kind: stabbing, held: true}
  - {name: crossbow, range: long, kind: stabbing, held: true}
x-variants:
  officer: {level: 5, health: 16, damage: 7}
  priest:
    level: 5
    health: 16
    abilities:
      - {name: heal, range: immediate, effects: {heal: 10}}
      - {name: mass heal, effects: {to: allies, heal: 5}}
