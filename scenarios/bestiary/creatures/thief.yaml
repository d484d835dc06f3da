name: Thief
x-kind: npc
level: 4
health: 12
damage: 4
armor: 1
morale: 50%  # it fights only to get away, and the source gives no threshold
attacks:
  - {name: knife, kind: stabbing, held: true}
unmodelled: ["caltrops, oil and smoke to cover its flight"]
x-variants:
  poisoner:
    attacks:
      - name: knife
        kind: stabbing
        held: true
        effects: {name: sleep poison, defense: might, condition: asleep, rounds: 100, until: never, tags: poison}
