name: Thug
x-kind: npc
level: 3
health: 9
damage: 4
armor: 1
attacks:
  - {name: weapon, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}  # the source names no weapon or range
x-variants:
  ambusher:
    conditions: [hidden]
