name: Elf
x-kind: npc
level: 4
health: 12
damage: 5
armor: 1
levels: {speed defense: 5}
attacks:
  - {name: blade, kind: slashing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
triggers:
  - {name: opening blow, when: fight starts, effects: {buff: poised, extra_damage: 2, until: attacks}}
