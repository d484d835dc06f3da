Keen Eye:
  worth: 1
  sheet: {conditions: [{buff: keen-eyed, grants: [dim sight, weatherproof]}]}
  unmodelled: [shaking ground does not hinder it either]
Knock Out:
  worth: 3
  moves:
    - with: melee
      cost: 5
      stat: might
      timing: usual
      hindered: 1
      damage: 0
      up_to_level: 3
      effort_raises_level: true
      effects: {condition: asleep, rounds: fight, until: never}
  unmodelled: [nobody rouses the foe]
Knowing the Audience:
Knowing the Unknown:
Knowledge Expert:
Knowledge of Nature:
  worth: 1
  sheet: {conditions: [{buff: herb-wise, eases: {healing: 1}, asset: true, counts: {while: in the wilderness}}]}
