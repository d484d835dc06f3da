name: Hivemind child
x-kind: creature
level: 2
health: 6
damage: 2
# Its attackers are taken to be living creatures, whose minds it can read.
levels: {might defense: 3, speed defense: 3, intellect defense: 3}
# The compulsions make their victims hurt themselves.
attacks:
  - {name: eightfold compulsion, group: 8, level: 6, damage: 6, targets: 8, range: short, defense: intellect}
  - {name: fourfold compulsion, group: 4, level: 5, damage: 5, targets: 4, range: short, defense: intellect}
  - {name: twofold compulsion, group: 2, level: 4, damage: 4, targets: 2, range: short, defense: intellect}
  - {name: compulsion, level: 3, range: short, defense: intellect}
  - {name: punch, kind: crushing}
abilities:
  - {name: puppet, level: 3, range: short, defense: intellect, effects: {condition: controlled, rounds: 1}}
intrusions:
  # Each of the others stays angry for one attack.
  - name: its pain enrages the other children
    when: is hit
    effects: &anger
      to: allies
      range: long
      against: [not itself]
      buff: angered
      eases: {all tasks: 2}
      extra_damage: 2
      rounds: 2
      until: attacks
  - {name: its death enrages the other children, when: falls, effects: *anger}
unmodelled:
  - a victim of higher level doing itself more harm
  - its powers failing on the mindless and unliving
  - the GM intrusion in which they teleport or move things by thought
