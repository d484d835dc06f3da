name: Guard
x-kind: npc
level: 2
health: 8
damage: 3
armor: 1
temperament: brute
morale: 25%  # a guess: it is only doing a job
# It calls for help: add any guards in earshot to the team, with `arrives`.
attacks:
  # Any ally in melee with the target counts as a second guard attacking it.
  - {name: gang up, eased: 1, held: true, against: [flanked]}
  - {name: weapon, held: true}
intrusions:
  # The source gives the citizens no level.
  - name: townsfolk take the guard's side
    effects: {summon: {name: Guard's townsperson, level: 1, temperament: brute}, count: 3}
x-variants:
  ranged:
    # Crossfire needs a melee attack from another guard, so those with a foe at hand do not shoot.
    +attacks:
      - {name: crossfire, range: long, eased: 1, held: true, while: [not engaged], against: [flanked]}
      - {name: shot, range: long, held: true, while: [not engaged]}
