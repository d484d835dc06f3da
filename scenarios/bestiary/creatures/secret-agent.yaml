name: Secret agent
x-kind: npc
level: 5
health: 15
damage: 5
attacks:
  # One hidden weapon each: the others are variants. It is eased as a surprise on a foe who is on guard.
  - {name: needle, type: speed, tags: poison, eased: 1, uses: 1}
  - {name: weapon, held: true}
x-variants:
  gas:
    attacks:
      - name: sleep gas
        damage: 0
        eased: 1
        uses: 1
        effects: {condition: asleep, rounds: fight, tags: poison}
      - {name: weapon, held: true}
  gun:
    attacks:
      - {name: hidden gun, range: short, eased: 1, uses: 1}
      - {name: weapon, held: true}
