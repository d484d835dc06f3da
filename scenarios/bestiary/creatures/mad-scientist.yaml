name: Mad scientist
x-kind: npc
level: 4
health: 15
damage: 7
levels: {might defense: 6, speed defense: 6, intellect defense: 6}
nature: [mad science]
attacks:
  - {name: ray gun, range: long, type: energy, held: true}
abilities:
  - {name: transform, uses: 1, effects: {buff: transformed, eases: {all tasks: 2}, rounds: fight}}
  # The source gives no figures for these two cyphers.
  - {name: force field, uses: 1, effects: {buff: shielded, armor: 2, rounds: fight}}
  - {name: scrambler, uses: 1, range: short, defense: intellect, effects: {condition: dazed, rounds: minute}}
unmodelled:
  - taking over a foe's device
  - its usual escort of guards or creations
  - the GM intrusion in which it has just the right gadget
