name: Thug
x-kind: npc
level: 3
health: 9
damage: 4
armor: 1
temperament: brute
morale: {at_health: 50%, losses: 3}  # thugs run from real danger; the thresholds are a guess
attacks:
  - {name: weapon, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}  # the source names no weapon or range
intrusions:
  - name: a lurking thug shoots and joins in
    range: long
    effects: [{summon: its own kind}, {name: shot from hiding, defense: speed, damage: 4}]
x-variants:
  ambusher:
    conditions: [hidden]
