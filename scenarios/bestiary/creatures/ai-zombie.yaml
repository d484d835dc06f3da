name: AI zombie
x-kind: creature
level: 3
health: 12
damage: 3
levels: {speed defense: 2}
movement: immediate
temperament: mindless
regeneration: 1
attacks:
  - {name: mob, group: 5, level: 5, damage: 5, effects: &nanites
      {name: nanites, condition: diseased, level: 6, each_day: {defense: might, steps_down: 1}}}
  - {name: bite, effects: *nanites}
triggers:
  # It gets up at once, and not on its next turn.
  - {name: reboot, when: falls, effects: {chance: 50, heal: 1}}
x-variants:
  no signal: {regeneration: null, triggers: null}
