name: Aristocrat
x-kind: npc
level: 4
health: 12
damage: 5
armor: 2
attacks:
  - {name: blade, kind: slashing, held: true}
