# The abilities of each focus, by tier. Each needs any one of its list, and also that of any `and`.
# Those under `superheroic` are only for superheroes. `gear` is what the focus calls for: the first of its weapons that
# the character freely uses becomes the main one.
Abides in Stone:
  1: [Intimidating Presence, Stone Body, Stoneknowing]
  2:
    Field of Stones: [Stoneknowing, Stone Body]
    Golem Grip: [Stone Body]
    Stone Bash: [Intimidating Presence, Stone Body]
  3:
    Golem Stomp: [Field of Stones, Golem Grip]
    Improved Stone Body: [Golem Grip, Stone Bash]
  4:
    Deep Reserves: [Improved Stone Body, Golem Stomp]
    Heavy Hands: [Improved Stone Body]
    Rolling Stone: [Golem Stomp]
  5:
    Still As a Statue: [Heavy Hands, Deep Reserves]
    Structural Brace: [Deep Reserves, Rolling Stone]
  6:
    Earthshake: [Structural Brace]
    Mineralization: [Still As a Statue]
Blazes With Fire:
  1: [Gentle Warmth, Shroud of Flame, Warm Air]
  2:
    Flameblade: [Shroud of Flame]
    Hurl Flame: [Shroud of Flame]
    Spreading Fire: [Shroud of Flame]
  3:
    Desperate Flame: [Flameblade, Hurl Flame, Spreading Fire, Fiery Hand of Doom, Wings of Fire]
    Fiery Hand of Doom: [Desperate Flame, Flameblade, Spreading Fire]
    Wings of Fire: [Desperate Flame, Flameblade, Hurl Flame]
  4:
    Enhanced Flames: [Desperate Flame, Fiery Hand of Doom, Wings of Fire]
  5:
    Fire Tendrils: [Enhanced Flames]
    Plasma Field: [Enhanced Flames]
  6:
    Inferno Trail: [Plasma Field]
    Fire Servant: [Fire Tendrils]
Builds Allies:
  1: [Automaton Assistant, Efficient Builder, Identify Machine]
  2:
    Automaton Armor Upgrade: [Automaton Assistant]
    Automaton Cypher Upgrade: [Automaton Assistant]
    Charm Machine: [Automaton Assistant]
  3:
    Expert Automaton: [Automaton Armor Upgrade, Automaton Cypher Upgrade]
    Quick Control: [Automaton Cypher Upgrade, Charm Machine]
  4:
    Automaton Flight Upgrade: [Expert Automaton, Quick Control]
    Automaton Turret Upgrade: [Expert Automaton, Quick Control]
  5:
    Automaton Fleet: [Automaton Flight Upgrade, Automaton Turret Upgrade]
    Automaton Force Field Upgrade: [Automaton Flight Upgrade, Automaton Turret Upgrade]
  6:
    Automaton Evolution: [Automaton Fleet, Automaton Force Field Upgrade]
    Automaton Heavy Armor Upgrade: [Automaton Fleet, Automaton Force Field Upgrade]
Carries a Gun:
  gear: {weapons: [pistol, light pistol]}
  1: [Concealed Carry, Excellent Gunner, Keen Eye]
  2:
    Careful Shot: [Concealed Carry, Keen Eye, Excellent Gunner]
    Reload: [Concealed Carry, Keen Eye, Excellent Gunner]
    Sneak Attack: [Concealed Carry, Excellent Gunner]
  3:
    Damage Dealer: [Careful Shot, Reload]
    Spray: [Reload, Sneak Attack]
  4:
    Snap Shot: [Damage Dealer, Spray]
    Special Shot: [Damage Dealer, Spray]
  5:
    Arc Spray: [Arc Spray, Special Shot]
    Sniper: [Snap Shot, Sniper]
  6:
    Lethal Capability: [Arc Spray, Sniper]
    Shot Collision: [Arc Spray, Sniper]
Casts Spells:
  1: [Blast, Hedge Magic, Prepare Spell, Sense Magic]
  2:
    Confusion Ray: [Enchant Object, Hedge Magic, Hover, Prepare Spell]
    Enchant Object: [Blast, Confusion Ray, Hedge Magic, Prepare Spell]
    Hover: [Confusion Ray, Hedge Magic, Prepare Spell, Sense Magic]
  3:
    Arcane Flight: [Confusion Ray, Hover, Identify Magic]
    Fireball: [Confusion Ray, Enchant Object, Summon Giant Spider]
    Identify Magic: [Confusion Ray, Hover]
    Summon Giant Spider: [Enchant Object]
  4:
    Arcane Teleportation: [Arcane Flight, Fireball]
    Soul Interrogation: [Arcane Flight, Fireball]
  5:
    Divination: [Granite Wall, Soul Interrogation]
    Granite Wall: [Divination, Arcane Teleportation]
  6:
    Conjure Supernatural Creature: [Divination, Granite Wall]
    Word of Death: [Divination, Granite Wall]
Changes Shape:
  1: [Animal Shape, Keen Eye, Scent Transformation]
  2:
    Beast Communication: [Animal Shape]
    Soothe the Savage: [Animal Shape]
  3:
    Bigger Animal Shape: [Beast Communication, Soothe the Savage]
    Shapechanger Healing: [Beast Communication, Soothe the Savage]
  4:
    Animal Scrying: [Bigger Animal Shape, Movement Adaptation, Shapechanger Healing]
    Movement Adaptation: [Animal Scrying, Bigger Animal Shape]
  5:
    Enhanced Animal Shape: [Movement Adaptation, Not Dead Yet]
    Not Dead Yet: [Animal Scrying, Enhanced Animal Shape, Movement Adaptation]
  6:
    Hard to See: [Enhanced Animal Shape, Not Dead Yet]
    Lend Animal Shape: [Enhanced Animal Shape]
    Lethal Capability: [Enhanced Animal Shape, Not Dead Yet]
Commands Mental Powers:
  1: [Empathic Sense, Sense Psionics, Telepathic]
  2:
    Mind Reading: [Sense Psionics, Telepathic]
    Telepathic Bond: [Empathic Sense, Telepathic]
  3:
    Identify Psionics: [Mind Reading]
    Psychic Burst: [Mind Reading, Telepathic Bond]
    Psychic Suggestion: [Telepathic Bond]
  4:
    Extended Range: [Identify Psionics, Psychic Burst, Psychic Suggestion, Use Senses of Others]
    Use Senses of Others: [Extended Range, Identify Psionics, Psychic Burst, Psychic Suggestion]
  5:
    Precognition: [Extended Range, Use Senses of Others]
  6:
    Mind Control: [Precognition]
    Telepathic Network: [Precognition]
Consorts With the Dead:
  1: [Basic Necromancy-v2, Bone Lore, Speaker for the Dead]
  2:
    Blood Sorcery: [Basic Necromancy, Bone Lore, Speaker for the Dead]
    Improved Necromancy: {any: [Bone Lore], and: Basic Necromancy}
    Improved Speaker: [Speaker for the Dead]
  3:
    Reading the Room: [Blood Sorcery, Improved Speaker]
    Repair Flesh: [Improved Speaker, Improved Necromancy]
  4:
    Greater Necromancy: [Repair Flesh]
    Wraith Cloak: [Repair Flesh, Reading the Room]
  5:
    Terrifying Gaze: [Wraith Cloak]
    Wall of Bones: [Greater Necromancy, Wraith Cloak]
  6:
    True Necromancy: [Wall of Bones]
    Word of Death: [Terrifying Gaze, Wall of Bones]
Controls Beasts:
  1: [Beast Companion, Friend to Small Creatures, Understand Beast]
  2:
    Beast Communication: [Beast Companion]
    Soothe the Savage: [Beast Companion]
  3:
    Mount: [Beast Communication]
    Stronger Together: [Beast Communication, Soothe the Savage]
  4:
    Beast Eyes: [Mount]
    Improved Companion: [Mount, Stronger Together]
  5:
    Beast Betterment: [Beast Eyes]
    Beast Call: [Beast Eyes, Improved Companion]
  6:
    Armored Beast: [Beast Betterment]
    Control the Savage: [Beast Betterment, Beast Call]
Crafts Illusions:
  1: [Hedge Magic, Minor Illusion, Sense Magic]
  2:
    Illusory Disguise: [Hedge Magic]
    Reveal Illusion: [Minor Illusion, Sense Magic]
  3:
    Cast Illusion: [Illusory Disguise, Major Illusion, Reveal Illusion]
    Major Illusion: [Cast Illusion, Illusory Disguise, Reveal Illusion]
  4:
    Illusion Cocoon: [Major Illusion]
    Illusory Selves: [Cast Illusion]
  5:
    Invisibility: [Illusion Cocoon, Illusory Selves]
    Terrifying Image: [Illusion Cocoon]
  6:
    Grandiose Illusion: [Permanent Illusion, Terrifying Image]
    Permanent Illusion: [Invisibility, Grandiose Illusion]
Doesn't Do Much:
  1: [Joy in Small Things, Life Lessons, Picking Up the Slack]
  2:
    Inspiring Ease: [Joy in Small Things, Life Lessons]
    Totally Chill: [Joy in Small Things, Life Lessons, Picking Up the Slack]
  3:
    Extra Padding: [Totally Chill]
    Improvise: [Inspiring Ease]
  4:
    Agile Wit: [Extra Padding, Improvise]
    Gather Your Strength: [Extra Padding, Improvise]
  5:
    Attention to Detail: [Agile Wit, Gather Your Strength]
  6:
    Drawing on Life's Experiences: [Attention to Detail]
Employs Magnetism:
  1: [Craft Metal, Move Metal, Sense Metal]
  2:
    Electromagnetic Eyes: [Move Metal]
    Electromagnetically Charge: [Move Metal]
    Repel Metal: [Move Metal]
  3:
    Guide Bolt: [Electromagnetically Charge, Rend Metal]
    Rend Metal: [Electromagnetically Charge, Guide Bolt, Repel Metal]
  4:
    Magnetic Field: [Guide Bolt, Rend Metal]
    Magnetize: [Guide Bolt, Rend Metal]
  5:
    Command Metal: [Iron in the Blood, Magnetize]
    Iron in the Blood: [Command Metal, Magnetic Field]
  6:
    Diamagnetism: [Iron in the Blood]
    Iron Punch: [Command Metal]
Entertains:
  1: [Anecdote, Inspiring Suggestion, Knowing the Audience]
  2:
    Inspiring Ease: [Inspiring Suggestion, Knowing the Audience]
    Rising Courage: [Anecdote, Knowing the Audience]
  3:
    Find Motivation: [Inspiring Ease]
    Perfect Stranger: [Rising Courage]
  4:
    Calm: [Find Motivation, Perfect Stranger]
    Captivate or Inspire: [Find Motivation, Perfect Stranger]
  5:
    Willing Sacrifice: [Calm, Captivate or Inspire]
  6:
    Master Entertainer: {any: [Willing Sacrifice], and: Inspiring Ease}
    Vindictive Performance: [Willing Sacrifice]
Explores:
  1: [Exploration Survivor, Tough, Untamed Recovery]
  2:
    Beast Companion: [Exploration Survivor, Untamed Recovery]
    Experienced Explorer: [Exploration Survivor, Untamed Recovery]
  3:
    Animal Senses and Sensibilities: [Experienced Explorer, Wilderness Encouragement]
    Wilderness Encouragement: [Animal Senses and Sensibilities, Beast Companion]
  4:
    Wilderness Awareness: [Animal Senses and Sensibilities, Wilderness Encouragement]
    Wild Camouflage: [Animal Senses and Sensibilities, Wilderness Encouragement]
  5:
    Explorer's Awareness: [The Wild Is on Your Side, Wilderness Awareness]
    The Wild Is on Your Side: [Explorer's Awareness, Wild Camouflage]
  6:
    One With the Wild: [Explorer's Awareness, The Wild Is on Your Side]
    Survivor: [Explorer's Awareness, The Wild Is on Your Side]
Fights Dirty:
  1: [Dirty Trick, Go for the Eyes, Scratching and Kicking]
  2:
    Despite My Wounds: [Dirty Trick]
    Sneak Attack: [Dirty Trick]
    When the Deal Bombs: [Dirty Trick]
  3:
    Fast Kill: [Despite My Wounds, Sneak Attack]
    Incapacitating Attack: [Sneak Attack, When the Deal Bombs]
  4:
    Feint: [Fast Kill, Incapacitating Attack]
    Mind Games: [Fast Kill, Incapacitating Attack]
  5:
    Knock Out: [Feint]
    Using the Environment: [Mind Games]
  6:
    Lethal Strike: [Knock Out, Using the Environment]
    Twisting the Knife: [Knock Out, Using the Environment]
Fights Unarmed:
  gear: {weapons: [fists]}
  1: [Body as a Tool, No Need for Weapons, Resilience]
  2:
    Advantage to Disadvantage: [No Need for Weapons]
    Fearsome Reputation: [No Need for Weapons]
    High and Low: [No Need for Weapons]
  3:
    Moving Like Water: [Advantage to Disadvantage, High and Low]
    Throw: [Fearsome Reputation, High and Low]
  4:
    Divert Attacks: [Moving Like Water]
    Knock Out: [Throw]
  5:
    Stunning Attack: [Divert Attacks, Knock Out]
  6:
    Lethal Capability: [Stunning Attack]
    Master of Unarmed Fighting Style: [Stunning Attack]
Fights With Panache:
  1: [Attack Flourish, Roguish Smile, Taunting Defense]
  2:
    Dashing Defense: [Attack Flourish, Roguish Smile, Wounded Fury]
    Fast Kill: [Taunting Defense, Roguish Smile, Wounded Fury]
    Wounded Fury-v2: [Attack Flourish, Dashing Defense, Fast Kill]
  3:
    Acrobatic Attack: [Dashing Defense, Quick Adjustment, Wounded Fury]
    Flamboyant Boast: [Fast Kill, Quick Adjustment, Wounded Fury]
    Quick Adjustment: [Acrobatic Attack, Flamboyant Boast, Wounded Fury]
  4:
    Improved Dashing Defense: [Acrobatic Attack]
    Misdirect: [Flamboyant Boast]
  5:
    Agile Wit: [Improved Dashing Defense, Misdirect]
    Using the Environment: [Improved Dashing Defense, Misdirect]
  6:
    Again and Again: [Again and Again, Agile Wit]
    Return to Sender: [Return to Sender, Using the Environment]
Fuses Flesh and Steel:
  1: [Defensive Cybernetics, Hidden Shield, Powered Cybernetics]
  2:
    High-Speed Interface: [Defensive Cybernetics]
    HUD: [Hidden Shield]
  3:
    Enhanced Self-Repair: [High-Speed Interface, HUD]
    Weaponization: [High-Speed Interface, HUD]
  4:
    Deep Reserves: [Fusion, Weaponization]
    Fusion: [Deep Reserves, Enhanced Self-Repair]
  5:
    Bolts of Power: [Deep Reserves]
    Closed Loop Body: [Fusion]
  6:
    Cybernetic Alacrity: [Bolts of Power, Closed Loop Body]
    Embedded Drone: [Bolts of Power, Closed Loop Body]
Fuses Mind and Machine:
  1: [Data Processor, Think Fast, Wireless Interface]
  2:
    Analytic Processor: [Think Fast, Wireless Interface]
    Machine Reading: [Think Fast, Wireless Interface]
  3:
    Action Processor: {any: [Analytic Processor, Machine Reading], and: Data Processor}
    Awareness: [Machine Reading]
  4:
    Expanded Wireless: {any: [Awareness], and: Wireless Interface}
    Locked Skill: [Action Processor]
  5:
    Precognition: [Expanded Wireless, Locked Skill]
  6:
    Machine Enhancement: [Precognition]
    Mind Surge: [Precognition]
Grows to Towering Heights:
  1: [Enlarge, Longstrider, Mighty Leap]
  2:
    Preternaturally Strong: [Enlarge]
    Scary Big: [Enlarge]
  3:
    Bigger: [Preternaturally Strong, Scary Big, Towering Throw]
    Towering Throw: [Bigger, Preternaturally Strong, Scary Big]
  4:
    Huge: [Bigger, Towering Strike]
    Towering Strike: [Huge, Towering Throw]
  5:
    Gargantuan: [Huge, Might for Mind]
    Might for Mind: [Gargantuan, Towering Strike]
  6:
    Colossal: [Gargantuan, Grab]
    Grab: [Colossal, Might for Mind]
Howls at the Moon:
  1: [Beast Form, Call Upon the Beast, Keen Eye]
  2:
    Beast Senses: [Beast Form]
    Controlled Change: [Beast Form]
    Scales: [Beast Form]
    Talons or Claws: [Beast Form]
  3:
    Bigger Beast Form: [Controlled Change, Scales]
    Sleeker Beast Form: [Beast Senses, Talons or Claws]
    Wounded Fury-v3: [Scales]
  4:
    Beast Healing: [Bigger Beast Form, Sleeker Beast Form]
    Greater Controlled Change: [Bigger Beast Form, Sleeker Beast Form]
    Poison Bite: [Bigger Beast Form, Wounded Fury]
    Wings: [Sleeker Beast Form]
  5:
    Brute Squad: [Beast Healing, Wings]
    Enhanced Beast Form: [Greater Controlled Change, Poison Bite]
  6:
    Constrict: [Enhanced Beast Form]
    Lethal Capability: [Brute Squad]
    Perfect Control: [Brute Squad, Enhanced Beast Form]
Hunts:
  1: [Hunter's Determination, Knowledge of Nature, Sneak Attack]
  2:
    Fast Kill: [Hunter's Determination, Sneak Attack]
    Quarry-v2: [Hunter's Determination, Sneak Attack]
  3:
    Awareness: [Fast Kill]
    Horde Fighting: [Fast Kill, Quarry]
    Poison Crafter: [Quarry]
  4:
    Better Sneak Attack: {any: [Awareness, Horde Fighting, Sprint and Grab], and: Sneak Attack}
    Sprint and Grab: [Better Sneak Attack, Horde Fighting, Poison Crafter]
  5:
    Damage Dealer-v2: [Better Sneak Attack, Sprint and Grab]
    Hunter's Drive: {any: [Sprint and Grab], and: Quarry}
  6:
    Escape Plan: [Damage Dealer, Hunter's Drive]
    Lethal Strike: [Damage Dealer, Hunter's Drive]
    Multiple Quarries: {any: [Hunter's Drive], and: Quarry}
Infiltrates:
  1: [Fast Talk, Letting Their Guard Down, Master of Disguise, Natural Sneak]
  2:
    Awareness: [Master of Disguise, Natural Sneak]
    Flight Not Fight: [Master of Disguise, Natural Sneak]
  3:
    Blend In: [Flight Not Fight, Scrutinize Defenses]
    Defend and Respond: [Awareness, Scrutinize Defenses]
    Scrutinize Defenses: [Awareness, Blend In, Defend and Respond, Flight Not Fight]
  4:
    Convenient Device: [Scrutinize Defenses]
  5:
    Invisibility: [Convenient Device]
    Persistence Training: [Convenient Device]
  6:
    Brainwashing: [Persistence Training]
    Spring Away: [Invisibility]
Leads:
  1: [Always Witty, Inspiring Suggestion, Lighting a Fire Under Them]
  2:
    Basic Follower: [Inspiring Suggestion, Lighting a Fire Under Them, Natural Leader]
    Natural Leader: [Basic Follower, Inspiring Suggestion, Lighting a Fire Under Them]
  3:
    Advanced Command: [Basic Follower, Natural Leader]
    Expert Follower: [Basic Follower]
  4:
    Calm: [Advanced Command, Expert Follower]
    Captivate or Inspire: [Expert Follower]
  5:
    Improved Follower: {any: [Basic Follower, Expert Follower], and: Captivate or Inspire}
    Stimulate: [Calm, Captivate or Inspire]
  6:
    Band of Followers: [Improved Follower, Stimulate]
    Mind of a Leader: [Improved Follower, Stimulate]
Masters Telekinesis:
  1: [Push, Steady Hand, Telekinesis]
  2:
    Deflect Attacks: [Push, Telekinesis]
    Energize Object: [Steady Hand, Telekinesis]
  3:
    Armoring Debris: [Energize Object]
    Enhance Strength: [Deflect Attacks]
  4:
    Apportation: [Enhance Strength, Armoring Debris]
    Mind for Speed: [Enhance Strength, Armoring Debris]
  5:
    Psychokinetic Attack: [Apportation, Mind for Speed]
  6:
    Improved Apportation: {any: [Psychokinetic Attack], and: Apportation}
    Reshape: [Psychokinetic Attack]
Masters Weaponry:
  1: [Battle Competence, Display of Skill, Weapon Master]
  2:
    Careful Shot: [Weapon Master]
    Perfect Attack: [Battle Competence]
    Throw Weapon: [Display of Skill]
  3:
    Disarming Strike: [Careful Shot, Perfect Attack, Throw Weapon]
    Rapid Attack: [Careful Shot, Perfect Attack, Throw Weapon]
    Spray: [Careful Shot]
  4:
    Never Fumble: [Disarming Strike]
    Rival Talent: [Rapid Attack]
    Special Shot: [Rapid Attack, Spray]
  5:
    Arc Spray: [Rival Talent, Special Shot]
    That Was a Feint: [Never Fumble, Rival Talent]
  6:
    Lethal Strike: [That Was a Feint]
    Perfect Follow-Through: [That Was a Feint]
    Shot Collision: [Arc Spray, That Was a Feint]
Moves Like the Wind:
  superheroic: [Incredible Running Speed, Blink of an Eye, Hard to See, Up to Speed]
  1: [Fleet of Foot, Get Out, Recover Faster]
  2:
    Escape: [Fleet of Foot]
    Obstacle Running: [Fleet of Foot, Get Out]
  3:
    Incredible Running Speed: [Obstacle Running]
    Speedy Threat: [Obstacle Running, Escape]
  4:
    Blink of an Eye: [Incredible Running Speed]
    Increasing Determination: [Incredible Running Speed, Speedy Threat]
    Speed for Mind: [Speedy Threat]
  5:
    Go to Ground: [Blink of an Eye, Increasing Determination, Speed for Mind]
    Hard to See: [Blink of an Eye]
  6:
    Speed Surge: [Go to Ground, Hard to See]
    Up to Speed: [Hard to See]
Never Says Die:
  1: [Determination, Push on Through, Safe Fall]
  2:
    Always Mighty: [Push on Through, Safe Fall]
    Ignore the Pain: [Push on Through, Safe Fall]
  3:
    Blood Fever: [Hidden Reserves, Ignore the Pain]
    Hidden Reserves: [Always Mighty, Blood Fever]
  4:
    Increasing Determination: [Blood Fever]
    Outlast the Foe: [Hidden Reserves]
  5:
    Not Dead Yet: [Increasing Determination, Outlast the Foe]
  6:
    Final Defiance: [Not Dead Yet]
    Ignore Affliction: [Not Dead Yet]
Performs Feats of Strength:
  1: [Always Mighty, Hitting Harder, Inspiring Display]
  2:
    Desperate Feat: [Always Mighty, Hitting Harder, Inspiring Display]
    Feat of Strength: [Always Mighty, Hitting Harder]
    Naturally Strong: [Hitting Harder, Inspiring Display]
  3:
    Deep Reserves: [Desperate Feat, Feat of Strength]
    Iron Fist: [Desperate Feat, Naturally Strong]
  4:
    Amazing Strength: [Deep Reserves]
    Throw: [Iron Fist]
  5:
    Brute Strike: [Amazing Strength, Throw]
  6:
    Brute Squad: [Brute Strike]
    Jump Attack: [Brute Strike]
Quells Evil:
  1: [Inspiring Trust, Sense Evil, Tribulation]
  2:
    Invisibility to Evil: [Sense Evil, Tribulation]
    Shield Against Evil: [Sense Evil, Tribulation]
  3:
    Blast Evil: [Invisibility to Evil, Unearth Evil]
    Unearth Evil: [Blast Evil, Shield Against Evil]
  4:
    Rebuke Evil: [Blast Evil]
    Righteous Cloak: [Unearth Evil]
  5:
    Shrug Off Evil: [Blast Evil, Unearth Evil]
  6:
    Fence Out Evil: [Shrug Off Evil]
    Supreme Retribution: [Shrug Off Evil]
Reveres a Supernatural Force:
  1: [Defensive Precognition, Push, Use the Force]
  2:
    Desperate Feat: [Use the Force]
    Telekinesis: [Use the Force]
    Telepathic Message: [Defensive Precognition, Use the Force]
  3:
    Acrobatic Attack: [Desperate Feat, Telekinesis]
    Psychic Suggestion: [Desperate Feat, Telepathic Message]
  4:
    Telekinetic Crush: [Acrobatic Attack, Psychic Suggestion]
    Unbalancing Strike: [Acrobatic Attack, Psychic Suggestion]
  5:
    Telekinetic Throw: [Telekinetic Crush]
    Total Awareness: [Unbalancing Strike]
  6:
    Lethal Capability: [Telekinetic Throw, Total Awareness]
    Return to Sender: [Telekinetic Throw, Total Awareness]
Rides the Lightning:
  1: [Control Electric Device, Lightning Hand, Thunder Crash]
  2:
    Bolt Rider: [Lightning Hand]
    Radiohead: [Lightning Hand, Control Electric Device]
    Resist the Storm: [Lightning Hand, Thunder Crash]
  3:
    Deafening Bolt: [Bolt Rider, Resist the Storm]
    Electric Armor: [Bolt Rider, Radiohead]
  4:
    Bolts of Power: [Deafening Bolt]
    Subsonic Rumble: [Electric Armor]
  5:
    Discharge: [Bolts of Power, Subsonic Rumble]
    Electric Flight: [Subsonic Rumble]
  6:
    Flash Across the Miles: [Discharge, Electric Flight]
    Wall of Lightning: [Discharge, Electric Flight]
Sneaks Through the Shadows:
  1: [Always Speedy, Eyes Adjusted, Natural Sneak]
  2:
    Safe Fall: [Eyes Adjusted, Natural Sneak]
    Underworld Contacts: [Always Speedy, Natural Sneak]
  3:
    Nine Lives: [Retaliatory Swipe, Safe Fall, Underworld Contacts]
    Retaliatory Swipe: [Nine Lives, Safe Fall, Underworld Contacts]
  4:
    Hard-Won Resilience: [Nine Lives]
    Unbalancing Strike: [Retaliatory Swipe]
  5:
    Dirty Fighter: [Hard-Won Resilience, Unbalancing Strike]
    Slippery Customer: {any: [Hard-Won Resilience], and: Eyes Adjusted}
  6:
    Again and Again: [Dirty Fighter, Slippery Customer]
    Alley Rat: [Dirty Fighter, Slippery Customer]
Solves Mysteries:
  1: [Investigative Knack, Sense Weakness, Sleuthing]
  2:
    Master of Disguise-v2: [Investigative Knack, Sense Weakness]
    Out of Harm's Way: [Sense Weakness, Sleuthing]
  3:
    Combat Prowess: [Master of Disguise, Out of Harm's Way]
    Ditch Assumption: [Master of Disguise, Out of Harm's Way]
  4:
    Defend and Respond: [Combat Prowess]
    Lead by Inquiry: [Ditch Assumption]
  5:
    Defuse Situation: [Defend and Respond, Lead by Inquiry]
  6:
    Infer Thoughts: [Defuse Situation]
    Knowing the Unknown: [Defuse Situation]
Speaks for the Land:
  1: [Healing Fruit, Seeds of Fury-v2, Wild Affinity]
  2:
    Communication: [Healing Fruit, Seeds of Fury, Wild Affinity]
    Wilderness Experience: [Healing Fruit, Seeds of Fury, Wild Affinity]
  3:
    Nature's Grip: [Communication, Nature's Voice]
    Nature's Voice: [Nature's Grip, Wilderness Experience]
  4:
    Moon Shape: [Nature's Grip, Nature's Voice]
    Wilderness Encouragement: [Nature's Grip, Nature's Voice]
  5:
    Insect Eruption: [Moon Shape, Wilderness Encouragement]
  6:
    Call the Storm: [Insect Eruption]
    Earthshake-v2: [Insect Eruption]
Stands Like a Bastion:
  gear: {armor: heavy}
  1: [Battle Competence, Imperturbable, Nothing but Defend]
  2:
    Resist the Elements: [Battle Competence, Nothing but Defend]
    Shield Master: [Battle Competence, Imperturbable]
  3:
    Defend and Respond: [Resist the Elements]
    Throw Shield: [Shield Master]
    Unmovable: [Resist the Elements, Shield Master]
  4:
    Hard-Won Resilience: [Defend and Respond, Unmovable]
    Inspiring Defense: [Throw Shield]
  5:
    Tower of Will: [Inspiring Defense]
    Weave an Iron Wall: [Hard-Won Resilience, Inspiring Defense]
  6:
    Attenuate Threat: [Tower of Will]
    Bouncing Shield: [Tower of Will]
    Lethal Capability: [Weave an Iron Wall]
Strikes With Mystic Might:
  1: [Mystic Hand, No Need for Weapons, Supernatural Leap]
  2:
    Safe Fall: [Mystic Hand, No Need for Weapons]
    Surging Hand: [Mystic Hand, No Need for Weapons, Supernatural Leap]
  3:
    Mystic Flurry: [Surging Hand]
    Perfecting the Body: [Safe Fall]
  4:
    Mystic Step: [Mystic Flurry, Perfecting the Body]
  5:
    Exploding Hand: [Mystic Step]
    Resonant Palm: [Mystic Step]
  6:
    Lethal Strike: [Exploding Hand, Resonant Palm]
    Perfected Form: [Exploding Hand, Resonant Palm]
Talks to Machines:
  1: [Charm Machine, Control Electric Device, Friend to Intelligent Machines]
  2:
    Coaxing Power: [Charm Machine, Friend to Intelligent Machines]
    Locate Machine: [Control Electric Device, Charm Machine]
    Machine Control: [Control Electric Device, Charm Machine, Friend to Intelligent Machines]
  3:
    Disable Mechanism: [Locate Machine, Machine Control]
    Quick Control: [Coaxing Power, Machine Control]
  4:
    Compile Robotic Offense: [Disable Mechanism, Quick Control]
    Machine Companion-v2: [Disable Mechanism]
  5:
    Information Gathering: [Compile Robotic Offense, Machine Companion]
  6:
    Improved Machine Companion: [Information Gathering]
    Recompile Machine: [Information Gathering]
Tends to the Wounded:
  1: [Easing the Pain, Healing Hand, Resilience]
  2:
    Alleviate Malady: [Resilience, Healing Hand]
    Healing Beacon: [Easing the Pain, Healing Hand]
  3:
    Font of Healing: [Healing Beacon]
    Font of Recovery: [Alleviate Malady]
  4:
    Healing Shield: [Font of Healing, Font of Recovery]
    Resuscitate: [Font of Healing, Font of Recovery]
  5:
    Ranged Healer: [Resuscitate]
    Rewind Time: [Healing Shield]
  6:
    Greater Healing Hand: [Ranged Healer, Rewind Time]
    Superior Healer: [Ranged Healer, Rewind Time]
Walks Through Walls:
  1: [Light Step, Soft Whisper, Walk Through Walls]
  2:
    Defensive Phasing: [Walk Through Walls]
    Phase Grasp: [Walk Through Walls]
    Slip Into Shadow-v2: [Walk Through Walls]
  3:
    Faster Phase: [Defensive Phasing, Phase Grasp]
    Phased Attack: [Phase Grasp, Slip Into Shadow]
  4:
    Phase Door: [Faster Phase, Phased Attack]
    Phase Friend: [Faster Phase, Phased Attack]
  5:
    Quick Phase: [Phase Friend]
    Untouchable: [Phase Door]
  6:
    Phase Foe: [Quick Phase, Untouchable]
    Selective Phase Attack: {any: [Quick Phase, Untouchable], and: Phased Attack}
Wears a Sheen of Ice:
  1: [Cool Water, Ice Armor, Lower Temperature]
  2:
    Frost Bolt: [Ice Armor]
    Ice Slide: [Ice Armor]
  3:
    Ice Creation: [Frost Bolt, Ice Slide]
    Winter's Grip: [Frost Bolt, Ice Slide]
  4:
    Improved Ice Armor: [Ice Creation, Winter's Grip]
  5:
    Cold Burst: [Improved Ice Armor]
  6:
    Ice Monster: [Cold Burst]
    Winter Gauntlets: [Cold Burst]
Works for a Living:
  1: [Fitting In, Handy, Muscles of Iron]
  2:
    Danger Instinct: [Fitting In, Muscles of Iron]
    Endurance: [Fitting In, Handy]
  3:
    Eye for Detail: [Danger Instinct, Improvise]
    Improvise: [Danger Instinct, Improvise]
  4:
    Device Insight: [Eye for Detail]
    Hard-Won Resilience: [Improvise]
  5:
    Polymath: [Device Insight, Hard-Won Resilience]
  6:
    Expert Handyman: [Polymath]
    On the Crew: [Polymath]
