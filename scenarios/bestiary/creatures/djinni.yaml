name: Djinni
x-kind: creature
level: 7
health: 35
damage: 9
nature: [supernatural]
attacks:
  - {name: warping touch, tags: magic}
abilities:
  # It flies only as smoke, which here lasts a round at a time. The healing comes at the start, not on its return.
  - {name: renewal, uses: 1, effects: [{heal: 25}, {condition: flying, armor: 10, rounds: 1}]}
  - {name: smoke, effects: {condition: flying, armor: 10, rounds: 1}}
intrusions:
  # One round is the lost turn, and the other stands for the long way back.
  - {name: a touch turns flesh to drifting smoke, effects: {curse: turned to smoke, away: true, rounds: 2}}
unmodelled:
  - shutting down or seizing devices and artifacts
  - travelling a long distance as smoke
  - the wishes that some grant
