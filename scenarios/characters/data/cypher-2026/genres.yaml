# The skills and abilities that each offers. `origin` abilities come at tier 1, `mid` at tier 3 and `high` at tier 6.
# Skill in attack and in defense is in every genre.
real world:
  skills: [animal care, astronomy, athletics, biology, charm, chemistry, crafting, deception, disguise, driving,
    engineering, escaping, farming, firefighting, forensics, gathering information, geology, gunnery, gymnastics,
    hacking, healing, heavy equipment operation, history, identifying, initiative, intimidation, lockpicking,
    magic lore, mathematics, mechanics, mining, navigation, outdoor survival, perception, performance, philosophy,
    physics, pickpocketing, piloting, psychology, publishing, recognizing motive, religious lore, riding, scavenging,
    skilled trade, stealth, systems operation, tracking]
  # Only these keep their type. The name of any other is a profession here.
  types: [Archer, Axe Fighter, Barbarian, Bard, Burglar, Cleric, Druid, Knife Fighter, Mage, Necromancer, Noble Warrior,
    Priest, Ranger, Sorcerer, Swashbuckler, Sword Fighter, Thief, Two-Weapon Fighter, Warrior, Witch, Wizard]
dungeon fantasy: &fantasy
  skills: [animal care, athletics, charm, crafting, deception, disarming traps, disguise, escaping, farming,
    gathering information, gymnastics, healing, history, initiative, intimidation, lockpicking, magic lore, mining,
    navigation, outdoor survival, perception, performance, pickpocketing, psychic lore, recognizing motive,
    religious lore, riding, scribing, stealth, tracking, woodcutting]
  mid: [A Bit of Magic, Cypher Use, Danger Instinct, Disappear Into Shadow, Discerning Mind, Elemental Protection,
    Enhanced Stat, Exceptional Follower, From the Shadows, Fury, Pry Open Defense, Puncturing Attack, Snipe, Strategize,
    Tough, Winning Smile]
  high: [Assassin Strike, Concussive Force, Inspire Action, Invisibility, Jump Attack, Magic Portal, Mask, Resilience,
    Spellbreaker, Spin Attack, Will of a Leader]
swords & sorcery: *fantasy
epic fantasy: *fantasy
hard science fiction: &science
  skills: [astronomy, athletics, biology, charm, chemistry, crafting, cybernetics, deception, disguise, driving,
    engineering, escaping, forensics, gathering information, geology, gunnery, gymnastics, hacking, healing,
    heavy equipment operation, history, identifying, initiative, intimidation, lockpicking, magic lore, mathematics,
    mining, navigation, outdoor survival, perception, performance, philosophy, physics, pickpocketing, piloting,
    piloting spacecraft, psychic lore, psychology, publishing, recognizing motive, religious lore, riding, scavenging,
    stealth, systems operation, tracking, zero-g fluency]
  mid: [Black Thumb, Cypher Use, Disable Mechanism, Enhanced Stat, Exceptional Follower, Hands on the Wheel,
    Incredible Health, Machine Companion, Mind Reading, Snipe, Spray]
  high: [Arc Spray, Inspire Action, Knowledge Expert, Lethal Capability, Severe Machine Disruption, Technology Expert,
    Telepathic Network]
space opera:
  <<: *science
  skills: [astronomy, athletics, biology, charm, chemistry, crafting, cybernetics, deception, disguise, driving,
    engineering, escaping, forensics, gathering information, geology, gunnery, gymnastics, hacking, healing,
    heavy equipment operation, history, identifying, initiative, intimidation, lockpicking, magic lore, mathematics,
    mining, navigation, outdoor survival, perception, performance, philosophy, physics, pickpocketing, piloting,
    piloting spacecraft, psychic lore, psychology, publishing, recognizing motive, religious lore, riding, scavenging,
    stealth, systems operation, tracking, zero-g fluency]
postapocalypse:
  <<: *science
  skills: [animal care, astronomy, athletics, biology, charm, chemistry, crafting, deception, disguise, driving,
    engineering, escaping, firefighting, forensics, gathering information, geology, gymnastics, hacking, healing,
    heavy equipment operation, history, identifying, initiative, intimidation, lockpicking, magic lore, mathematics,
    mechanics, mining, navigation, outdoor survival, perception, performance, philosophy, physics, pickpocketing,
    piloting, psychology, publishing, recognizing motive, religious lore, riding, scavenging, stealth, tracking]
superheroes:
  skills: [animal care, astronomy, athletics, biology, charm, chemistry, crafting, deception, disguise, driving,
    engineering, escaping, farming, firefighting, forensics, gathering information, geology, gunnery, gymnastics,
    hacking, healing, heavy equipment, operation, history, identifying, initiative, intimidation, lockpicking,
    magic lore, mathematics, mechanics, mining, navigation, outdoor survival, perception, performance, philosophy,
    physics, pickpocketing, piloting, psychic lore, psychology, publishing, recognizing motive, religious lore, riding,
    scavenging, skilled trade, stealth, systems operation, tracking]
  origin: [Adhesive Mobility, Amazing Invulnerability, Amazing Tools, Armored Body, Astonishing Teleport,
    Awesome Force Field, Duplicate, Extraordinary Leap, Fantastic Armament, Fantastic Vehicle, Incredible Instinct,
    Incredible Velocity, Intangible, Invisible Knack, Power Cypher Use, Powerful Blast, Regenerative Healing, Shrink,
    Skill Exemplar, Stretchy, Superhero Versatility, Team-Up Ally, Telepathic Prodigy, Unbelievable Transformation,
    Uncanny Flight, Unyielding Shield]
  mid: [A Bit of Magic, Black Thumb, Cypher Use, Danger Instinct, Disable Mechanism, Disappear Into Shadow,
    Discerning Mind, Elemental Protection, Enhanced Stat, Exceptional Follower, From the Shadows, Fury,
    Hands on the Wheel, Incredible Health, Machine Companion, Mind Reading, Pry Open Defense, Puncturing Attack, Snipe,
    Spray, Strategize, Tough, Winning Smile]
  high: [Arc Spray, Assassin Strike, Concussive Force, Inspire Action, Invisibility, Jump Attack, Knowledge Expert,
    Lethal Capability, Magic Portal, Mask, Resilience, Severe Machine Disruption, Spellbreaker, Spin Attack,
    Technology Expert, Telepathic Network, Will of a Leader]
