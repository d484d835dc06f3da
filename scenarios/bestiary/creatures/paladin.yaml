name: Paladin
x-kind: npc
level: 4
health: 15
damage: 5
armor: 2
levels: {attack: 5, might defense: 5}
temperament: loyal
attacks:
  - {name: smite, damage: 9, kind: slashing, tags: holy, held: true, against: [evil, undead]}
  - {name: greatsword, kind: slashing, held: true}
abilities:
  - {name: heal, range: immediate, effects: {heal: 4}}
triggers:
  # The lost turn is the action that this takes.
  - name: break control
    when: turn starts
    while: [controlled]
    effects: {to: self, remove: controlled, condition: stunned}
x-variants:
  shield:
    damage: 4
    +levels: {speed defense: 5}
    attacks:
      - {name: smite, damage: 8, kind: slashing, tags: holy, held: true, against: [evil, undead]}
      - {name: sword, kind: slashing, held: true}
