name: Druid
x-kind: npc
level: 4
health: 12
damage: 4
armor: 1
attacks:
  - {name: spear, kind: stabbing, held: true}
  - {name: lightning, type: electricity, range: short, power: true}
  - {name: flame, type: fire, range: short, power: true}
  - {name: bow, range: long, kind: stabbing, held: true}
abilities:
  - {name: heal, range: immediate, effects: {heal: 4}}
unmodelled:
  - its spells of weather, elements, shape, speed and calming beasts
  - its animal companion, for which the source has no figures
