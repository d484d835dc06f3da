name: Witch
x-kind: creature
level: 5
health: 21
damage: 5
conditions: [{buff: familiar aid, eases: {speed defense: 1}}]  # the source does not say by how much
attacks:
  - {name: staff, kind: crushing, held: true}
abilities:
  - name: bonds
    range: long
    defense: might
    effects: {condition: held, pins: true, level: 5, escape: might}
  - name: cage
    range: long
    defense: speed
    effects: {condition: held, pins: true, level: 5, escape: speed}
  - name: mind trap
    range: long
    defense: intellect
    effects: {condition: held, pins: true, level: 5, escape: intellect}
  - {name: glamour, effects: {condition: invisible, rounds: fight}}
  # A witch is always in one of these two states, so she cannot heal herself.
  - {name: heal, range: immediate, effects: {heal: 6, against: [not familiar aid, not bereft]}}
followers:
  - name: Witch's familiar
    level: 3
    health: 9
    armor: 1
    temperament: beast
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
intrusions:
  - {name: her familiar gets underfoot, range: short, while: [familiar aid], effects: {condition: dazed, rounds: 2}}
  # The source leaves the spell open.
  - name: the startled witch snaps out a spell
    when: is hit
    range: long
    effects: {name: bonds, defense: might, condition: held, pins: true, level: 5, escape: might}
unmodelled:
  - her curses, and the enchanter's spells that some know
  - disguises, and the risky attempt to see through her glamour
  - warding a doorway
  - making foes dote on her
  - the life that some must steal in order to heal
  - the GM intrusion in which she readies a cypher or artifact
x-variants:
  flying: {movement: long, flying: true}
  hexer:
    +attacks:
      - {name: fire bolt, range: long, type: fire, power: true}
      - {name: cold bolt, range: long, type: cold, power: true}
      - {name: psychic bolt, damage: 3, range: long, type: intellect, tags: psychic, defense: intellect}
    +abilities:
      - name: charm
        area: short
        centred: true
        defense: intellect
        effects: {condition: controlled, rounds: minute, escape: intellect, hinders: {escaping: 1}}
      - name: shrivel
        range: long
        targets: 3
        defense: might
        # The first 3 points come as the victim's turn begins.
        effects: {curse: shrivelling, escape: might, each_round: {damage: 3, type: speed}}
      # The source has no pause, but endless healing stalls a fight.
      - {name: vitality, recharge: 1, effects: [{heal: 11}, {buff: vital, armor: 3, rounds: minute}]}
    +intrusions:
      # It comes while the victim still struggles, where the source has it just as they break free.
      - name: she hurls a bolt at one she has cursed
        range: long
        against: [shrivelling, controlled, held]
        effects: {name: fire bolt, defense: speed, damage: 5, type: fire}
    +unmodelled: [a charm that grows harder to shake off with each failure]
