name: Paladin
x-kind: npc
level: 4
health: 15
damage: 5
armor: 2
levels: {attack: 5, might defense: 5}
attacks:
  - {name: greatsword, kind: slashing, held: true}
abilities:
  - {name: heal, range: immediate, effects: {heal: 4}}
triggers:
  # The lost turn is the action that this takes.
  - name: break control
    when: turn starts
    while: [controlled]
    effects: {to: self, remove: controlled, condition: stunned}
unmodelled: [4 more damage to evil foes (the smiting variant has it against all)]
x-variants:
  shield:
    damage: 4
    +levels: {speed defense: 5}
    attacks:
      - {name: sword, kind: slashing, held: true}
  smiting:
    damage: 9
    attacks:
      - {name: smite, kind: slashing, tags: holy, held: true}
    unmodelled: null
