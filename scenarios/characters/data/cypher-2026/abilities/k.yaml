Keen Eye:
  worth: 1
  sheet: {conditions: [{buff: keen-eyed, grants: [dim sight, mist sight]}]}
Knock Out:
  # The stun is the action that a friend's aid takes.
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
      effects:
        - {condition: asleep, rounds: fight, until: never}
        - to: foes
          range: very long
          against: speaking
          curse: able to rouse
          triggers:
            - name: rousing of a friend
              when: turn starts
              while: not asleep
              optional: true
              effects:
                {to: allies, against: asleep, targets: 1, pick: strongest, remove: asleep,
                  then: {to: self, condition: stunned}}
Knowing the Audience:
Knowing the Unknown:
Knowledge Expert:
Knowledge of Nature:
  worth: 1
  sheet: {conditions: [{buff: herb-wise, eases: {healing: 1}, asset: true, counts: {while: in the wilderness}}]}
