name: Enchanter
x-kind: creature
level: 5
health: 20
damage: 5
armor: 2
attacks:
  - {name: magic weapon, tags: magic, held: true}
# Spells are cast at its level for magic. Ranges, defenses and uses that the source omits are guesses.
abilities:
  - name: petrify
    range: short
    defense: might
    level: 7
    effects: {condition: paralyzed, level: 6, escape: might, escape_takes_action: true}
  - {name: animate, uses: 3, effects: {summon: {name: Enchanter's animated thing, level: 4}}}
  # Each foe rolls to see it, and attacks blindly until it succeeds.
  - name: invisibility
    uses: 1
    area: long
    centred: true
    defense: intellect
    level: 6
    effects: {curse: cannot see it, hinders: {attacks: 4}, escape: intellect}
unmodelled:
  - enchanting objects, such as a foe's weapon
  - barriers that renew themselves
  - false beliefs and illusions
  - making others invisible, and hiding itself without shielding its allies too
x-variants:
  with apprentice:
    followers: [{name: Enchanter's apprentice, level: 3}]
  witch spells:
    +attacks:
      - {name: fire bolt, range: long, type: fire, level: 7, power: true}
      - {name: cold bolt, range: long, type: cold, level: 7, power: true}
      - {name: psychic bolt, damage: 3, range: long, type: intellect, tags: psychic, defense: intellect, level: 7}
      - name: shrivel
        damage: 3
        type: speed
        range: long
        targets: 3
        defense: might
        level: 7
        # Two rolls a round stand for the source's one, and do as much damage on average.
        effects: {curse: shrivelling, escape: might, each_round: {defense: might, damage: 3, type: speed}}
    +abilities:
      - {name: heal, range: immediate, effects: {heal: 6}}
      - {name: imprison, range: long, level: 5, effects: {condition: held, level: 5, pins: true}}
      - name: charm
        area: short
        centred: true
        defense: intellect
        level: 7
        effects: {condition: controlled, rounds: minute, escape: intellect}
      # The source sets no limit. Once a minute lets the fight end.
      - {name: vitality, while: [not vital], effects: [{heal: 11}, {buff: vital, armor: 3, rounds: minute}]}
    +unmodelled: ["a witch's familiar, glamour, wards and seduction", a charm growing harder to shake off]
  faerie spells:
    +abilities:
      - name: heal
        range: immediate
        effects: {one_of: [{heal: 3}, {heal: 4}, {heal: 5}, {heal: 6}, {heal: 7}, {heal: 8}]}
      - {name: vortex, damage: 2, area: true, centred: true, level: 7, effects: knock back}
      - name: charm
        range: short
        defense: intellect
        level: 7
        effects: {condition: stunned, rounds: fight, until: attacked}
    +unmodelled: [how far the vortex throws foes, leading or rousing the charmed, calling animals]
