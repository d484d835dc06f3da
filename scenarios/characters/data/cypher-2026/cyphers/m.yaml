Maintain Temperature:
  kind: standard
  free: true
  effects: {buff: at ease in any climate, immune: weather}
Make Passage:
  kind: standard
  free: true
  shares: make passage
  effects: &through {move: toward foes, distance: immediate, teleport: true}
  sheet:
    abilities:
      - {name: Make Passage (away), free: true, shares: make passage, uses: 1, per: never,
         effects: {<<: *through, move: away from foes}}
  unmodelled: [it passes a barrier of any level, and leaves no opening]
Master Password:
  kind: nonstandard
Memory Wipe:
  kind: manifest
  power: [medium]
  worth: 3
  damage: 0
  stat: intellect
  defense: intellect
  range: long
  against: [seen, not mindless]
  effects: stunned
Mental Concentration:
  kind: standard
  sheet:
    triggers:
      - when: is attacked
        only: against intellect
        optional: true
        uses: 1
        per: never
        effects:
          - {buff: concentrating, eases: {intellect defense: 2}, asset: true, until: attacked}
          - {buff: concentrating hard, eases: {intellect defense: 1}, resist: {intellect: 4}, until: attacked}
  unmodelled: [using it after the roll, effects that come with no attack]
Mental Vigilance:
  kind: manifest
  power: [medium]
  worth: 2
  effects:
    {buff: vigilant in mind, eases: {intellect defense: 2}, asset: true, lessens: 1,
     only: [intellect, psychic, against intellect]}
Might Booster:
  kind: manifest
  power: [medium]
  worth: 2
  effects: {buff: boosted in Might, edge: {might: 1}}
Might Replenisher:
  kind: standard
  free: true
  effects: {heal: 4, pool: might}
Might Restorer:
  kind: manifest
  power: [medium]
  worth: 3
  range: immediate
  effects: {heal: 6, pool: might}
Mind Control:
  kind: manifest
  power: [advanced]
  worth: 4
  <<: &sway
    damage: 0
    stat: intellect
    defense: intellect
    range: short
    against: not mindless
    shares: mind control
    effects:
      condition: stunned
      tags: psychic
      rounds: fight
      until: attacked
      then: {curse: enthralled, until: attacked}
  up_to_level: 6
  sheet:
    abilities:
      - {<<: *sway, name: Mind Control (a mighty foe), hindered: 2, uses: 1, per: never}
      - name: turn the thrall on its allies
        damage: 0
        range: short
        automatic: true
        against: its enthralled
        effects:
          - {remove: [stunned, enthralled]}
          - {task: {stat: intellect, difficulty: their level, skill: attacks}, condition: controlled, rounds: fight}
  unmodelled: [commands other than to attack its allies, that command is not hindered at level 7]
Motion Sensor:
  kind: manifest
  power: [medium]
  worth: 1
  effects: {buff: sensing motion, grants: alert}
Motivated Aid:
  kind: standard
  sheet:
    triggers:
      - when: helps
        optional: true
        uses: 1
        per: never
        effects:
          - {buff: well helped, eases: {all tasks: 2}, asset: true, rounds: 1, until: used}
          - {buff: very well helped, eases: {all tasks: 1}, rounds: 1, until: used}
  unmodelled: [using it after the roll, it goes on the ally's next task of any kind]
