name: The Sea Witch
x-kind: creature
level: 6
aquatic: true
conditions: [{buff: familiar aid, eases: {speed defense: 1}}]  # the source does not say by how much
attacks:
  - {name: blow}
abilities:
  - name: charm
    area: short
    centred: true
    defense: intellect
    effects: {condition: controlled, rounds: minute, escape: intellect, hinders: {escaping: 1}}
  - name: bonds
    range: long
    defense: might
    effects: {condition: held, pins: true, level: 6, escape: might}
  - name: cage
    range: long
    defense: speed
    effects: {condition: held, pins: true, level: 6, escape: speed}
  - name: mind trap
    range: long
    defense: intellect
    effects: {condition: held, pins: true, level: 6, escape: intellect}
  - name: shrivel
    range: long
    targets: 3
    defense: might
    # The first 3 points come as the victim's turn begins.
    effects: {curse: shrivelling, escape: might, each_round: {damage: 3, type: speed}}
  - {name: glamour, effects: {condition: invisible, rounds: fight}}
followers:
  - name: Sea Witch's snakes
    level: 3
    health: 9
    armor: 1
    temperament: beast
    aquatic: true
    triggers:
      - name: grief
        when: falls
        effects:
          to: allies
          range: very long
          against: [familiar aid]
          targets: 1
          remove: familiar aid
          curse: bereft
          hinders: {attacks: 1, speed defense: 1}
unmodelled:
  - a charm that grows harder to shake off with each failure
  - disguises, and the risky attempt to see through her glamour
  - warding a doorway
  - making foes dote on her
