name: Fairy godmother
x-kind: creature
level: 6
health: 24
damage: 6
armor: 2
movement: long
flying: true
temperament: loyal
attacks:
  - {name: glitter, range: long, ignores_armor: true, tags: magic, power: true, held: true}
# These are the spells of the fairy-tale faerie.
abilities:
  - name: heal
    range: immediate
    effects: {one_of: [{heal: 3}, {heal: 4}, {heal: 5}, {heal: 6}, {heal: 7}, {heal: 8}]}
  - {name: charm, range: short, defense: intellect, effects: {condition: stunned, rounds: fight, until: attacked}}
  # Each foe rolls to see her, and attacks blindly until it succeeds.
  - name: invisibility
    uses: 1
    area: long
    centred: true
    defense: intellect
    effects: {curse: cannot see it, hinders: {attacks: 4}, escape: intellect, each_round: {damage: 1, type: intellect}}
  - {name: vortex, damage: 2, area: true, centred: true, effects: knock back}
intrusions:
  # The source gives no duration. A horse takes no part in the fight.
  - {name: a stray spell makes a horse of them, range: short, effects: {curse: a horse, away: true, rounds: minute}}
unmodelled:
  - transforming creatures and objects
  - blessings, curses, and gifts of good or bad luck
  - illusions and calling animals
  - leading or rousing the charmed
  - hiding herself without shielding her allies too
  - how far the vortex throws foes
