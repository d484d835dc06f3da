# The PCs behind --party "4 tier 1" --rules cypher-2026, dealt out in this order: a party of dungeon fantasy, in the
# roles of those in pregens.yaml. Published figures rest on them, so `prefer` holds every pick up to the sixth tier.
ordinary:
  - character: Honorable Dwarf Fighter who Performs Feats of Strength
    taste: mixed
    weapons: [battleaxe, bow]
    cyphers: []
    player_intrusions: false
    prefer: [Hitting Harder, Always Mighty, Desperate Feat, Iron Fist, Tough, Throw, Brute Strike, Spin Attack,
      Brute Squad]
  - character: Inquisitive Halfling Rogue who Sneaks Through the Shadows
    taste: mixed
    weapons: [sword, dagger, thrown dagger]
    cyphers: [Wound Recovery]
    player_intrusions: false
    prefer: [Natural Sneak, Always Speedy, Safe Fall, Retaliatory Swipe, From the Shadows, Unbalancing Strike,
      Dirty Fighter, Again and Again, Assassin Strike]
  - character: Bookish Elf Mage who Rides the Lightning
    taste: mixed
    spells: [Fear]
    cyphers: [Fiery Bomb]
    player_intrusions: false
    prefer: [Lightning Hand, Control Electric Device, Bolt Rider, Deafening Bolt, Discerning Mind, Bolts of Power,
      Discharge, Wall of Lightning, Concussive Force]
  - character: Kind Virtuous Human Cleric who Reveres a Supernatural Force
    taste: mixed
    weapons: [mace, sling]
    cyphers: []
    player_intrusions: false
    prefer: [Defensive Precognition, Use the Force, Desperate Feat, Psychic Suggestion, Elemental Protection,
      Unbalancing Strike, Total Awareness, Return to Sender, Resilience]
  - character: Stealthy Gnome Ranger who Works for a Living
    taste: mixed
    weapons: [bow, sword]
    cyphers: []
    player_intrusions: false
    prefer: [Handy, Muscles of Iron, Danger Instinct, Improvise, Snipe, Hard-Won Resilience, Polymath, On the Crew,
      Assassin Strike]
  - character: Tough Orc Barbarian who Never Says Die
    taste: mixed
    weapons: [greataxe, javelin]
    cyphers: [Wound Recovery]
    player_intrusions: false
    prefer: [Push on Through, Safe Fall, Ignore the Pain, Blood Fever, Fury, Increasing Determination, Not Dead Yet,
      Final Defiance, Spin Attack]
# Those behind --party "4 tuned tier 1".
tuned:
  - character: Tough Dwarf Fighter who Masters Weaponry
    weapons: [battleaxe, bow]
    player_intrusions: false
    prefer: [Weapon Master, Display of Skill, Battle Competence, Careful Shot, Rapid Attack, Puncturing Attack,
      Rival Talent, That Was a Feint, Lethal Strike, Resilience]
  - character: Graceful Elf Ranger who Hunts
    weapons: [bow, sword, dagger]
    player_intrusions: false
    prefer: [Hunter's Determination, Sneak Attack, Knowledge of Nature, Fast Kill, Horde Fighting, Puncturing Attack,
      Better Sneak Attack, Damage Dealer, Lethal Strike, Resilience]
  - character: Intelligent Dragonfolk Mage who Blazes With Fire
    choose: ["Blast: fire"]
    player_intrusions: false
    prefer: [Shroud of Flame, Gentle Warmth, Prepare Spell, Prepare Spell, Hurl Flame, Wings of Fire, Tough,
      Enhanced Flames, Fire Tendrils, Flameblade, Concussive Force]
  - character: Kind Tough Human Cleric who Stands Like a Bastion
    weapons: [mace, sling]
    shield: true
    player_intrusions: false
    prefer: [Battle Competence, Imperturbable, Nothing but Defend, Resist the Elements, Defend and Respond,
      A Bit of Magic, Hard-Won Resilience, Weave an Iron Wall, Lethal Capability, Resilience]
