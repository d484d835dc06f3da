name: Crime boss
x-kind: npc
level: 3
health: 12
damage: 5
armor: 1
conditions: [{buff: in command}]  # a mark that keeps its orders from helping itself
attacks:
  - {name: weapon, held: true}
triggers:
  - name: first orders
    when: fight starts
    effects: {to: allies, range: long, against: [not in command], buff: directed, extra_damage: 1, rounds: 1}
auras:
  - name: orders
    to: allies
    range: long
    while: [not stunned, not asleep, not blinded]
    effects: {against: [not in command], buff: directed, extra_damage: 1, rounds: 1}
intrusions:
  # It begins after one blow, so that it comes while the PCs are attacking.
  - name: the boss has a trick to stop every blow
    when: is hit
    effects: {buff: shielded, resist: {single target: all, area: all}, rounds: 1}
x-variants:
  mounted: {movement: long, mounted: true}  # the source gives no rate
