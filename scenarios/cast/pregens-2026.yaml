# The PCs behind --party "4 tier 1", dealt out in this order. They are chosen for who they are more than for how they
# fight, and carry whatever cyphers the last adventure left them. Published figures rest on them, so `prefer` holds
# every pick up to the sixth tier, and no change in the builder's taste moves one. Only those whose type has many
# peaceful abilities say `taste: mixed`, since what counts as peaceful may change.
ordinary:
  - character: Honorable Warrior who Performs Feats of Strength
    weapons: [greatsword, bow, fists]
    cyphers: []
    player_intrusions: false
    prefer: [Combat Prowess, No Need for Weapons, Practiced in Armor, Improved Edge, Skill With Attacks,
      Skill With Defense, Iron Fist, Experienced in Armor, Lunge, Successive Attack, Amazing Effort, Capable Warrior,
      Mastery With Attacks, Mastery With Defense, Experienced Defender, Again and Again, Spin Attack, Bash,
      Physical Skills, Skill With Attacks, Skill With Defense, Fury, Parry, Mastery With Defense, Jump Attack]
  - character: Inquisitive Explorer who Moves like a Cat
    taste: mixed
    cyphers: [Curative]
    player_intrusions: false
    prefer: [Practiced in Armor, Improved Edge, Decipher, Skill With Defense, Eye for Detail, Skill With Defense,
      Hand to Eye, Enhanced Speed Edge, Ignore the Pain, Think Your Way Out, Resilience, Read the Signs,
      Capable Warrior, Hard to Kill, Perfect Speed Burst, Mastery With Defense, Skill With Attacks, Danger Sense,
      Find the Way, Fleet of Foot, Enable Others, Skill With Attacks, Subtle Steps, Trapfinder, Mastery With Attacks,
      Stand Watch, Again and Again]
  - character: Learned Adept who Rides the Lightning
    cyphers: [Detonation]
    player_intrusions: false
    prefer: [Onslaught, Erase Memories, Ward, Hedge Magic, Distortion, Electric Armor, Sensor, Targeting Eye,
      Projection, Concussion, Create, Exile, Shatter, Adaptation, Fire and Ice, Wall of Lightning, Mind Control,
      Control Weather]
  - character: Kind Speaker who Commands Mental Powers
    taste: mixed
    cyphers: []
    player_intrusions: false
    prefer: [Encouragement, Babel, Inspire Aggression, Demeanor of Command, Disincentivize, Gather Intelligence,
      Psychic Burst, Practiced in Armor, Skill With Defense, Read the Signs, Psychosis, Knowing the Unknown,
      Skill With Attacks, Mind Control, Battle Management, Enthrall, Skill With Defense, Grand Deception, Accelerate,
      Discerning Mind, Anticipate Attack, Suggestion, Flee, Lead by Inquiry]
  - character: Stealthy Jack who Works for a Living
    taste: mixed
    cyphers: []
    player_intrusions: false
    prefer: [Practiced in Armor, Improved Edge, Decipher, Skill With Defense, Eye for Detail, Skill With Defense,
      Hand to Eye, Improvise, Ignore the Pain, Think Your Way Out, Resilience, Read the Signs, Capable Warrior,
      Hard to Kill, Hard-Won Resilience, Mastery With Defense, Skill With Attacks, Danger Sense, Find the Way,
      Fleet of Foot, Enable Others, Skill With Attacks, Subtle Steps, Trapfinder, Mastery With Attacks, Stand Watch,
      Again and Again]
  - character: Tough Glaive who Rages
    cyphers: [Curative]
    player_intrusions: false
    prefer: [Combat Prowess, Practiced in Armor, Bash, Physical Skills, Skill With Attacks, Skill With Defense,
      Power Strike, Experienced in Armor, Lunge, Successive Attack, Amazing Effort, Capable Warrior,
      Mastery With Attacks, Mastery With Defense, Experienced Defender, Lethal Damage, Again and Again, Spin Attack,
      Swipe, Physical Skills, Skill With Attacks, Skill With Defense, Fury, Parry, Mastery With Defense]
# Those behind --party "4 tuned tier 1".
tuned:
  - character: Tough Warrior who Masters Weaponry
    player_intrusions: false
    prefer: [Combat Prowess, Practiced in Armor, Improved Edge, Bash, Skill With Attacks, Skill With Defense,
      Rapid Attack, Experienced in Armor, Lunge, Successive Attack, Capable Warrior, Experienced Defender,
      Mastery With Attacks, Mastery With Defense, Mastery in Armor, Murderer, Again and Again, Spin Attack,
      Physical Skills, Swipe, Skill With Attacks, Fury, Crushing Blow, Tough As Nails, Parry, Mastery With Defense]
  - character: Graceful Explorer who Masters Defense
    player_intrusions: false
    prefer: [Practiced in Armor, Improved Edge, Danger Sense, Fleet of Foot, Muscles of Iron, Skill With Defense,
      Enable Others, Quick Recovery, Foil Danger, Dodge and Respond, Ignore the Pain, Resilience, Skill With Attacks,
      Capable Warrior, Skill With Attacks, Hard to Kill, Mastery With Defense, Parry, Defense Master,
      Mastery With Attacks, Again and Again, Mastery in Armor, Surging Confidence, Curious, Runner, Tough As Nails,
      Mastery With Defense, Spin Attack]
  - character: Intelligent Adept who Bears a Halo of Fire
    player_intrusions: false
    prefer: [Onslaught, Ward, Distortion, Shatter, Adaptation, Wings of Fire, Targeting Eye, Fire and Ice, Exile,
      Concussion, Mind Control, Inferno Trail, Control Weather, Push, Cutting Light, Adroit Cypher Use,
      Master Cypher Use, True Senses]
  - character: Clever Speaker who Moves like a Cat
    player_intrusions: false
    prefer: [Encouragement, Inspire Aggression, Enthrall, Terrifying Presence, Disincentivize, Practiced in Armor,
      Skill With Defense, Enhanced Speed Edge, Accelerate, Discerning Mind, Skill With Defense, Psychosis,
      Anticipate Attack, Skill With Attacks, Experienced in Armor, Flee, Perfect Speed Burst, Battle Management,
      Skill With Attacks, Babel, Expert Cypher Use, Inspiring Ease, Heightened Skills, Adroit Cypher Use,
      Assume Control]
