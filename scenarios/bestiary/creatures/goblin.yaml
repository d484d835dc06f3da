name: Goblin
x-kind: creature
level: 1
health: 3
damage: 2
# The source gives no figures for when it runs.
morale: {at_health: 50%, losses: 3}
attacks:
  - {name: ambush, damage: 4, level: 4, held: true, against: [surprised]}
  - {name: weapon, held: true}
intrusions:
  - name: the goblin's blade is envenomed
    when: hits
    effects: {name: venom, defense: might, tags: poison, steps_down: 1}
x-variants:
  # Traps are laid beforehand, and belong to the map. This one has a trap of its own, which deals its level in damage.
  trapper:
    triggers:
      - name: trap
        when: turn starts
        while: [engaged]
        uses: 1
        effects: {to: foes, targets: 1, defense: speed, level: 5, damage: 5}
