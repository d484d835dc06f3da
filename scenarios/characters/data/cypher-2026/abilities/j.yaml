Joy in Small Things:
Jump Attack:
  # Effort on the height is never as good as Effort on damage. Armor has already come off the blow.
  worth: 3
  moves:
    - with: melee
      cost: 5
      stat: might
      timing: usual
      effects: {task: {stat: might, difficulty: 4}, damage: 4, ignores_armor: true, then: prone}
