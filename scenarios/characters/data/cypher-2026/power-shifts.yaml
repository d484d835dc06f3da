# `$level` is the number of shifts. What a shift eases is neither skill nor asset, so no cap applies to it.
Accuracy: {sheet: {conditions: [{buff: shifted in accuracy, eases: {attacks: $level}}]}}
Dexterity:
  sheet:
    conditions: [{buff: shifted in dexterity, eases: {dodge: $level, initiative: $level}}]
Flight: {sheet: {flying: true, movement: {1: short, 2: long, 3: very long}}}
Healing: {quick_rests: $level}
Increased Range: {options: aimed action, bonuses: [{to: $choice, extra_range: $level}]}
Intelligence: {sheet: {conditions: [{buff: shifted in intelligence, eases: {intellect defense: $level}}]}}
Power: {options: harmful ability, bonuses: [{to: $choice, extra_damage: $level*3}]}
Prodigy:  # the builder trades the picks
Resilience:
  sheet: {conditions: [{buff: shifted in resilience, eases: {block: $level, might defense: $level}}]}
Savant:
  picks: 2
  options:
    initiative: {sheet: {conditions: [{buff: savant at initiative, eases: {initiative: $level}}]}}
    escaping: {sheet: {conditions: [{buff: savant at escaping, eases: {escaping: $level}}]}}
    healing: {sheet: {conditions: [{buff: savant at healing, eases: {healing: $level}}]}}
    guarding: {sheet: {conditions: [{buff: savant at guarding, eases: {guarding: $level}}]}}
    smashing: {sheet: {conditions: [{buff: savant at smashing, eases: {smashing: $level}}]}}
    taunting: {sheet: {conditions: [{buff: savant at taunting, eases: {taunting: $level}}]}}
    drawing attacks: {sheet: {conditions: [{buff: savant at drawing attacks, eases: {drawing attacks: $level}}]}}
    another:
Single Attack: {options: harmful action, bonuses: [{to: $choice, eased: $level, extra_damage: $level*3}]}
Strength:
  bonuses: [{to: [melee non-power, thrown], extra_damage: $level*3}]
  sheet: {conditions: [{buff: shifted in strength, eases: {smashing: $level, escaping: $level}}]}
