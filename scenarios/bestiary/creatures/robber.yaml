name: Robber
x-kind: npc
level: 4
health: 12
damage: 2
armor: 1
morale: 50%  # a guess: it came for loot, not to die
attacks:
  - {name: ambush stab, level: 5, kind: stabbing, held: true, against: [surprised]}
  - {name: ambush shot, level: 5, range: long, kind: stabbing, held: true, against: [surprised]}
  - {name: knife, kind: stabbing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
intrusions:
  - name: the robber looses two arrows at once
    range: long
    while: [armed]
    effects: {name: arrow, to: foes, range: long, targets: 2, defense: speed, damage: 2}
