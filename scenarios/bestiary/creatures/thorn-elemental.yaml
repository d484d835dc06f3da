name: Thorn elemental
x-kind: creature
level: 6
health: 36
damage: 6
armor: 2
movement: long  # by re-forming among plants
attacks:
  - {name: fists, kind: crushing}
abilities:
  - {name: regrow, effects: {heal: 2}}
triggers:
  - name: thorn poison
    when: hits
    at_least: 1
    effects:
      # A successful roll marks the victim as purged, which stops the damage.
      - defense: might
        damage: 2
        type: speed
        condition: poisoned
        remove: purged
        each_round: {against: [not purged], defense: might, damage: 2, type: speed, otherwise: {buff: purged}}
unmodelled:
  - re-forming should move and heal it at once (here it does one or the other)
  - re-forming should take its whole action (here it can go a short way and attack)
x-variants:
  barren ground: {movement: immediate, abilities: null, unmodelled: null}
