name: Assassin
x-kind: npc
level: 6
health: 18
damage: 6
armor: 1
attacks:
  - {name: backstab, level: 7, against: [surprised], kind: stabbing, held: true}
  - {name: sniping, level: 7, against: [surprised], range: long, held: true}
  - {name: knife, kind: stabbing, held: true}
  - {name: gun, range: long, held: true}
  # It has spares, so disarming does not stop it.
  - {name: spare blade, kind: stabbing, while: [disarmed]}
triggers:
  - {name: poison, when: hits, effects: {defense: might, level: 6, tags: poison, steps_down: 1}}
intrusions:
  - {name: the killer is a face from the past, range: long, effects: stunned}
x-variants:
  no poison: {triggers: null}
