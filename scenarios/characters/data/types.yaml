# `favoured`, `edge_order` and `gear` are the builder's taste; `armor` goes by the wearer's practice in it.
# Under the rules of the 2026 edition, it bears the wounds of that edition's type that is its `counterpart`.
Warrior:
  counterpart: Fighter
  pools: {might: 10, speed: 10, intellect: 8}
  edge: [might]
  cypher_limit: 2
  practiced: [light, medium, heavy]
  favoured: [might, might, speed]
  edge_order: [might, speed]
  gear: {weapons: [greatsword, bow], armor: {0: light, 1: medium, 3: heavy}, cyphers: [Curative]}
  intrusions:
    moves: [{name: Perfect Setup, with: main, targets: 3, player_intrusion: true}]
    sheet:
      abilities:
        - {name: Weapon Break, free: true, player_intrusion: true, damage: 0, automatic: true, power: false,
          range: long, against: armed, effects: {ruin: weapon}}
  picks: [4, 2, 3, 2, 3, 2]
  abilities:
    1: [Bash, Combat Prowess, Control the Field, Improved Edge, No Need for Weapons, Overwatch, Physical Skills,
        Practiced in Armor, Quick Throw, Swipe, Trained Without Armor]
    2: [Crushing Blow, Hemorrhage, Reload, Skill With Attacks, Skill With Defense, Successive Attack]
    3: [Deadly Aim, Energy Resistance, Experienced in Armor, Expert Cypher Use, Fury, Lunge, Reaction, Seize the Moment,
        Slice, Spray, Trick Shot, Vigilance]
    4: [Amazing Effort, Capable Warrior, Experienced Defender, Feint, Increased Effects, Momentum, Pry Open, Snipe,
        Tough As Nails]
    5: [Adroit Cypher Use, Arc Spray, Improved Success, Jump Attack, Mastery in Armor, Mastery With Attacks,
        Mastery With Defense, Parry]
    6: [Again and Again, Finishing Blow, Magnificent Moment, Murderer, Spin Attack, Weapon and Body]
Adept:
  counterpart: Mage
  pools: {might: 7, speed: 9, intellect: 12}
  edge: [intellect]
  cypher_limit: 3
  practiced: [light]
  favoured: [intellect, might, intellect, speed]
  edge_order: [intellect, intellect, intellect, speed]
  gear: {weapons: [knife], armor: {0: none}, cyphers: [Detonation]}
  picks: [4, 1, 2, 1, 2, 1]
  abilities:
    1: [Distortion, Erase Memories, Far Step, Hedge Magic, Magic Training, Onslaught, Push, Resonance Field, Scan,
        Shatter, Ward]
    2: [Adaptation, Cutting Light, Hover, Mind Reading, Retrieve Memories, Reveal, Stasis]
    3: [Adroit Cypher Use, Countermeasures, Energy Protection, Fire and Ice, Force Field Barrier, Sensor, Targeting Eye]
    4: [Death Touch, Exile, Invisibility, Matter Cloud, Mind Control, Projection, Rapid Processing, Regeneration,
        Reshape, Wormhole]
    5: [Absorb Energy, Concussion, Conjuration, Create, Dust to Dust, Knowing the Unknown, Master Cypher Use,
        Teleportation, True Senses]
    6: [Control Weather, Earthquake, Move Mountains, Traverse the Worlds, Usurp Cypher]
Explorer:
  counterpart: Ranger
  pools: {might: 10, speed: 9, intellect: 9}
  edge: [might]
  cypher_limit: 2
  practiced: [light, medium]
  favoured: [might, speed]
  edge_order: [might, speed]
  gear: {weapons: [sword, javelin], armor: {0: light, 2: medium, 3: heavy}, shield: true, cyphers: [Curative]}
  intrusions:
    sheet:
      triggers:
        - name: Weak Strain
          when: is damaged
          only: [poison, disease]
          optional: true
          player_intrusion: true
          effects: [{heal: half as dealt}, {buff: lightly stricken, resist: {poison: half, disease: half}}]
  picks: [4, 4, 3, 2, 3, 3]
  abilities:
    1: [Block, Danger Sense, Decipher, Endurance, Find the Way, Fleet of Foot, Improved Edge, Knowledge Skills,
        Muscles of Iron, No Need for Weapons, Physical Skills, Practiced in Armor, Practiced With All Weapons,
        Surging Confidence, Trained Without Armor]
    2: [Curious, Danger Instinct, Enable Others, Escape, Eye for Detail, Foil Danger, Hand to Eye, Investigative Skills,
        Quick Recovery, Range Increase, Skill With Defense, Stand Watch, Travel Skills, Wreck]
    3: [Controlled Fall, Experienced in Armor, Expert Cypher Use, Ignore the Pain, Obstacle Running, Resilience,
        Run and Fight, Seize the Moment, Skill With Attacks, Stone Breaker, Think Your Way Out, Trapfinder,
        Wrest From Chance]
    4: [Capable Warrior, Expert Skill, Increased Effects, Read the Signs, Runner, Subtle Steps, Tough As Nails]
    5: [Adroit Cypher Use, Free to Move, Group Friendship, Hard to Kill, Jump Attack, Mastery With Defense, Parry,
        Physically Gifted, Take Command, Vigilant]
    6: [Again and Again, Inspire Coordinated Actions, Mastery in Armor, Mastery With Attacks, Negate Danger,
        Share Defense, Spin Attack, Wild Vitality]
Speaker:
  counterpart: Bard
  pools: {might: 8, speed: 9, intellect: 11}
  edge: [intellect]
  cypher_limit: 2
  practiced: [light]
  favoured: [speed, might, intellect]
  edge_order: [intellect, speed]
  gear: {weapons: [rapier, darts], armor: {0: light, 2: medium}, cyphers: [Curative]}
  picks: [4, 2, 3, 2, 3, 2]
  abilities:
    1: [Anecdote, Babel, Demeanor of Command, Encouragement, Enthrall, Erase Memories, Fast Talk, Inspire Aggression,
        Interaction Skills, Practiced With Medium Weapons, Spin Identity, Terrifying Presence, Understanding]
    2: [Basic Follower, Calm Stranger, Disincentivize, Gather Intelligence, Impart Ideal, Inspiring Ease,
        Interaction Skills, Practiced in Armor, Skill With Defense, Speedy Recovery, Unexpected Betrayal]
    3: [Accelerate, Blend In, Discerning Mind, Expert Cypher Use, Expert Follower, Grand Deception, Lead by Inquiry,
        Mind Reading, Oratory, Perfect Stranger, Quick Wits, Telling]
    4: [Anticipate Attack, Confounding Banter, Feint, Heightened Skills, Psychosis, Read the Signs, Spur Effort,
        Strategize, Suggestion]
    5: [Adroit Cypher Use, Discipline of Watchfulness, Experienced in Armor, Flee, Foul Aura, Knowing the Unknown,
        Regeneration, Skill With Attacks, Stimulate]
    6: [Assume Control, Battle Management, Crowd Control, Inspiring Success, Recruit Deputy, Shatter Mind, True Senses,
        Word of Command]

# These figures come from fan-made character tools, not from the books.
Glaive:
  like: Warrior
  pools: {might: 11, speed: 10, intellect: 7}
  edge: [might, speed]
  cypher_limit: 2
  skill: a physical skill
Nano:
  like: Adept
  pools: {might: 7, speed: 9, intellect: 12}
  edge: [intellect]
  cypher_limit: 3
  skill: understanding numenera
Jack:
  like: Explorer
  pools: {might: 10, speed: 10, intellect: 10}
  edge: [speed]
  cypher_limit: 2
  skill: a skill of its trade
Glint:
  like: Speaker
  pools: {might: 8, speed: 9, intellect: 11}
  edge: [intellect]
  cypher_limit: 2
  skill: a skill of its trade
Seeker:
  like: Explorer
  pools: {might: 9, speed: 10, intellect: 9}
  edge: [speed]
  cypher_limit: 3
  skill: a skill of its trade
Arkus:
  like: Speaker
  pools: {might: 8, speed: 9, intellect: 11}
  edge: [intellect]
  cypher_limit: 2
  skill: a skill of its trade
Delve:
  like: Explorer
  pools: {might: 9, speed: 9, intellect: 10}
  edge: [speed, intellect]
  cypher_limit: 2
  skill: a skill of its trade
Wright:
  like: Adept
  pools: {might: 9, speed: 7, intellect: 12}
  edge: [intellect]
  cypher_limit: 3
  skill: a skill of its trade
