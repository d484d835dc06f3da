Bash:
  worth: 3
  moves: [{with: melee, extra_damage: -1, cost: 1, stat: might, effects: dazed}]
Combat Prowess: {worth: 5, options: reach, bonuses: [{to: $choice physical, extra_damage: 1}]}
Death Touch:
  worth: 2
  sheet: {abilities: [{cost: 6, damage: 0, up_to_level: 3, effects: {steps_down: 3}}]}
Experienced Defender: {worth: 4, if_armored: {extra_armor: 1}}
Experienced in Armor: {worth: 4, requires: [Practiced in Armor], armor_practice: 2}
Hedge Magic:
Improved Edge: {worth: 4, options: stat without edge, edge: {$choice: 1}}
Mastery With Attacks: {worth: 5, options: weapon class, trained: true, skills: {$choice: trained}}
Murderer:
  worth: 2
  moves:
    - {with: any, cost: 8, stat: speed, up_to_level: 4, effort_raises_level: true, effects: {steps_down: 3}}
Onslaught:
  worth: 5
  sheet:
    attacks:
      - {damage: 4, type: energy, range: short, stat: intellect, cost: 1}
      - {name: mindslice, damage: 2, type: intellect, defense: intellect, range: short, stat: intellect, cost: 1}
Parry:
  worth: 4
  sheet:
    triggers:
      - {when: turn starts, while: engaged, cost: 5, stat: speed, effects: {buff: parrying, eases: {speed defense: 1}, rounds: 10}}
Practiced in Armor: {worth: 5, armor_practice: 1}
Skill With Attacks: {worth: 5, repeats: true, options: weapon class, trained: false, skills: {$choice: trained}}
Skill With Defense: {worth: 5, repeats: true, options: defense, trained: false, skills: {$choice: trained}}
Ward: {worth: 5, extra_armor: 1}
