# A skill that holds only in some places, or against some folk, is left out: none of those is rolled in a fight.
Aarak:
  no_intrusion_on: [dodge]
  sheet: {conditions: [{buff: born to the air, lessens: 1, only: falling}]}
  unmodelled: [gliding]
Cyborg:
  no_intrusion_on: [might defense]
  bonuses: [{to: melee, extra_damage: 1}]
Delph:
D'nec:
  recovery: 1
  bonuses: [{to: light ranged energy, extra_damage: 1}]
  unmodelled: [its further point of recovery may go to any pool]
Dragonfolk:
  options: [fire, cold, acid, electricity]
  skills: {intimidation: trained}
  no_intrusion_on: [block]
  bonuses: [{to: $choice-damage, extra_damage: 1}]
Drakain:
  wounds: {minor: 1}
  skills: {intimidation: trained}
  bonuses: [{to: bladed weapon, extra_damage: 1}]
Dwarf:
  recovery: 1
  bonuses: [{to: axes, extra_damage: 1}]
Elf:
  no_intrusion_on: [intellect defense]
  bonuses: [{to: bows, extra_damage: 1}]
Gnome:
  skills: {crafting: trained}
  no_intrusion_on: [dodge]
  bonuses: [{to: light melee weapon, extra_damage: 1}]
Halfling:
  skills: {escaping: trained}
  bonuses: [{to: light thrown, extra_damage: 1}]
Hellborn:
  bonuses: [{to: unarmed, extra_damage: 1}]
  sheet: {conditions: [{buff: born to heat, lessens: 1, only: fire}]}
Human: {second_descriptor: true}
Mutant:
  no_intrusion_on: [might defense]
  any_focus_ability: 1
Naron:
Orc:
  wounds: {minor: 1}
  skills: {intimidation: trained}
  bonuses: [{to: heavy melee, extra_damage: 1}]
Prota:
  wounds: {minor: 1}
  unmodelled: [an asset for the task that it has shaped its body for]
Rigellian:
  bonuses: [{to: ranged projectile, extra_damage: 1}]
Stelan:
  no_intrusion_on: [intellect defense]
  sheet:
    abilities:
      - {name: stunning touch, weight: light, held: false, is: unarmed, damage: 0, effects: stunned}
Vendeer:
  skills: {perception: trained}
  bonuses: [{to: spears, extra_damage: 1}]
Zantari:
  skills: {perception: trained}
  bonuses: [{to: ranged energy, extra_damage: 1}]
  sheet: {conditions: [{buff: born to cold, lessens: 1, only: cold}]}
