# What each type adds to a core character. The first of its `genres` is the usual one, and its `gear` is the weapons and
# armor of its bundle. `favoured` and `shifts` are the builder's taste.
Android:
  genres: [space opera]
  pools: {might: 1, speed: 1, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Built to Hack, Flex Skill, Machine Not Flesh]
  favoured: [intellect, might, speed]
  gear: {weapons: [heavy blaster pistol], eases_block: {spray-on impact armor: 1}}
Archer:
  genres: [swords & sorcery, epic fantasy]
  pools: {speed: 4}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Expert Combatant, Overwatch, Quick Draw]
  favoured: [speed, speed, might]
  gear: {weapons: [bow]}
Axe Fighter:
  genres: [swords & sorcery]
  pools: {might: 4}
  wounds: {minor: 3, moderate: 1}
  practiced: [axes]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Axe Hook, Expert Combatant, Split Skull]
  favoured: [might, might, speed]
  gear: {weapons: [greataxe, handaxe, thrown handaxe], armor: medium}
Barbarian:
  genres: [dungeon fantasy, swords & sorcery]
  pools: {might: 3, speed: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Frenzy, Wilderness Survival, Wounded Fury]
  favoured: [might, might, speed]
  gear: {weapons: [greatsword], armor: medium}
Bard:
  genres: [dungeon fantasy]
  pools: {might: 1, speed: 1, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Expert Interlocuter, Inspiring Performance, A Smile and a Word]
  favoured: [intellect, speed, intellect, might]
  gear: {weapons: [rapier], shield: true}
Burglar:
  genres: [epic fantasy]
  pools: {speed: 2, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  freely_uses_armor: [light]
  abilities: [Burgle, Escape, Slip Into Shadow]
  favoured: [speed, speed, intellect]
  gear: {weapons: [dagger, thrown dagger]}
Cleric:
  genres: [dungeon fantasy]
  pools: {might: 1, speed: 1, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Prowess, Divine Radiance, Healing Hand]
  favoured: [intellect, might]
  gear: {weapons: [mace], armor: medium}
Crimefighter:
  genres: [superheroes]
  rank: 1
  shifts: [Accuracy, Dexterity]
  pools: {might: 2, speed: 3, intellect: 5}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Always Tinkering, Sleuthing, Super Combatant, Superheroics]
  favoured: [speed, intellect, might]
  gear: {weapons: [fists]}
Dealer:
  genres: [postapocalypse]
  pools: {speed: 2, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Fast Talk, Sneak Attack, When the Deal Bombs]
  favoured: [speed, speed, intellect]
  gear: {weapons: [pistol, handaxe]}
Diplomat:
  genres: [hard science fiction, space opera]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Connected, Fast Talk, Inspiring Suggestion]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [fists]}
Druid:
  genres: [dungeon fantasy]
  pools: {might: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Beast Companion, Friend to Small Creatures, Seeds of Fury]
  favoured: [intellect, might, intellect]
  gear: {weapons: [staff, bow], armor: light}
Engineer:
  genres: [hard science fiction]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Connected Knowledge, Expert Engineer, Modify Device]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [fists]}
Enhanced Hero:
  genres: [superheroes]
  rank: 2
  shifts: [Strength, Dexterity, Accuracy]
  pools: {might: 6, speed: 6, intellect: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [No Need for Weapons, Press Advantage, Successive Attack, Superheroics]
  favoured: [might, speed, might]
  gear: {weapons: [fists]}
Fighter:
  genres: [dungeon fantasy]
  pools: {might: 3, speed: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Expert Combatant, Press Advantage, Successive Attack]
  favoured: [might, might, speed]
  gear: {weapons: [broadsword], armor: medium, shield: true}
Heavy:
  genres: [postapocalypse]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Prowess, Desperate Feat, Expert Combatant]
  favoured: [might, speed, might]
  gear: {weapons: [heavy pistol, machete], armor: medium}
Knife Fighter:
  genres: [swords & sorcery]
  pools: {speed: 4}
  wounds: {minor: 3, moderate: 1}
  practiced: [knives]
  freely_uses_armor: [light]
  abilities: [Expert Combatant, Gut Ripper, Hindering Throw]
  favoured: [speed, speed, might]
  gear: {weapons: [dagger, thrown dagger]}
Living God:
  genres: [superheroes]
  rank: 5
  shifts: [Strength, Resilience, Accuracy, Dexterity]
  pools: {might: 10, speed: 10, intellect: 10}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Hover, Push on Through, Second Focus, Super Combatant, Superheroics]
  favoured: [might, speed, intellect]
  gear: {weapons: [fists]}
Mage:
  genres: [dungeon fantasy]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  abilities: [Blast, Mage Armor, Prepare Spell]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [dagger]}
Medic:
  genres: [hard science fiction, space opera]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Bad Medicine, Expert Doctor, Prepared Medic]
  favoured: [intellect, might, intellect]
  gear: {weapons: [fists], armor: medium}
Monk:
  genres: [dungeon fantasy]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  abilities: [Flurry, Nimble, No Need for Weapons]
  favoured: [speed, might, speed]
  gear: {weapons: [fists]}
Necromancer:
  genres: [dungeon fantasy]
  pools: {intellect: 4}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Basic Necromancy, Drain Life, Tribulation]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [staff]}
Noble Warrior:
  genres: [epic fantasy]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Expert Combatant, Noble Defender, Noble Sacrifice]
  favoured: [might, might, speed]
  gear: {weapons: [broadsword], armor: medium}
Noble:
  genres: [hard science fiction, space opera]
  pools: {might: 1, speed: 1, intellect: 2}
  edge: 0
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Exorbitant Reach, Noble Bearing, Retainer]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [blaster pistol], eases_block: {spray-on impact armor: 1}}
Operative:
  genres: [hard science fiction]
  pools: {speed: 2, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Escape, Sneak Attack, Spin Identity]
  favoured: [speed, speed, intellect]
  gear: {weapons: [monomolecular blade], eases_block: {spray-on impact armor: 1}}
Paladin:
  genres: [dungeon fantasy]
  pools: {might: 3, intellect: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Prowess, Holy Succor, Sacred Smite]
  favoured: [might, might, intellect]
  gear: {weapons: [greatsword], armor: medium}
Pilot:
  genres: [hard science fiction]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Born to Pilot, Expert Space Pilot, Piloting Flourish]
  favoured: [speed, intellect, speed]
  gear: {weapons: [pistol], eases_block: {spray-on impact armor: 1}}
Powerhouse:
  genres: [superheroes]
  rank: 4
  shifts: [Strength, Resilience, Accuracy]
  pools: {might: 8, speed: 8, intellect: 8}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Always Mighty, Enhanced Energy, Push on Through, Super Combatant, Superheroics]
  favoured: [might, might, speed]
  gear: {weapons: [fists]}
Powerstar:
  genres: [superheroes]
  rank: 2
  shifts: [Accuracy, Dexterity, Intelligence]
  pools: {might: 4, speed: 4, intellect: 6}
  wounds: {minor: 3, moderate: 1}
  freely_uses_armor: [light, medium, heavy]
  abilities: [Enhanced Energy, Power Prowess, Superheroics, Wider Use]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [fists]}
Priest:
  genres: [swords & sorcery]
  pools: {might: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Cypher Use, Idol, Retribution]
  favoured: [intellect, might]
  gear: {weapons: [battleaxe], armor: medium, shield: true}
Psion:
  genres: [space opera]
  pools: {intellect: 4}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  abilities: [Mind Reading, Onslaught, Psychic Veil]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [fists]}
Ranger:
  genres: [dungeon fantasy]
  pools: {might: 1, speed: 2, intellect: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Expert Tracker, Find the Way, Quarry]
  favoured: [speed, speed, might]
  gear: {weapons: [bow]}
Rogue:
  genres: [dungeon fantasy]
  pools: {speed: 3, intellect: 1}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Detect Traps, Expert Sneak, Sneak Attack]
  favoured: [speed, speed, intellect]
  gear: {weapons: [dagger, thrown dagger]}
Scoundrel:
  genres: [space opera]
  pools: {speed: 2, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Desperate Defense, Fast Talk, Hand to Eye]
  favoured: [speed, speed, intellect]
  gear: {weapons: [blaster pistol]}
Soldier:
  genres: [hard science fiction, space opera]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Enhancement, Expert Combatant, Push Implant]
  favoured: [speed, might, speed]
  gear: {weapons: [assault rifle], armor: medium}
Sorcerer:
  genres: [swords & sorcery]
  pools: {intellect: 4}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Cypher Use, Open Inner Eye]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [dagger]}
Starpilot:
  genres: [space opera]
  pools: {speed: 2, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Audacious Blast, Cypher Use, Redline Maneuver]
  favoured: [speed, intellect, speed]
  gear: {weapons: [blaster pistol], armor: light, eases_block: {impact cloak: 2}}
Superhuman:
  genres: [superheroes]
  rank: 3
  shifts: [Strength, Resilience, Accuracy, Dexterity]
  pools: {might: 6, speed: 6, intellect: 6}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Inspiring Suggestion, Push on Through, Successive Attack, Super Combatant, Superheroics]
  favoured: [might, speed, intellect]
  gear: {weapons: [fists]}
Survivor:
  genres: [postapocalypse]
  pools: {might: 1, speed: 2, intellect: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Despite My Wounds, Enhanced Scavenging, Get Out]
  favoured: [speed, might, speed]
  gear: {weapons: [rifle, knife]}
Swashbuckler:
  genres: [epic fantasy]
  pools: {speed: 3, intellect: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Attack Flourish, Flamboyant Swordplay, Romantic Flair]
  favoured: [speed, speed, intellect]
  gear: {weapons: [rapier]}
Sword Fighter:
  genres: [swords & sorcery]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [swords]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Prowess, Expert Combatant, Swing Through]
  favoured: [might, might, speed]
  gear: {weapons: [broadsword], armor: medium, shield: true}
Tech:
  genres: [space opera]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Always Tinkering, Craft Device, Cypher Use]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [blaster pistol]}
Tender:
  genres: [postapocalypse]
  pools: {might: 1, speed: 1, intellect: 2}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Foil Danger, Inspiring Suggestion, Wasteland Healer]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [light pistol, knife]}
Thief:
  genres: [swords & sorcery]
  pools: {speed: 3, intellect: 1}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Detect Traps, Ferocious When Cornered, Sneak Attack]
  favoured: [speed, speed, intellect]
  gear: {weapons: [rapier]}
Trader:
  genres: [space opera]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Fast Talk, A Smile and a Word, Smooth Operator]
  favoured: [intellect, speed, intellect]
  gear: {weapons: [blaster pistol, knife], armor: medium}
Two-Weapon Fighter:
  genres: [swords & sorcery]
  pools: {might: 2, speed: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Dual Wield, Expert Combatant, Weapon Switch]
  favoured: [might, speed, might]
  gear: {weapons: [broadsword, saber, dagger], armor: medium}
Vigilante:
  genres: [superheroes]
  rank: 1
  shifts: [Strength, Dexterity]
  pools: {might: 5, speed: 3, intellect: 2}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Nimble, Sneak Attack, Super Combatant, Superheroics]
  favoured: [might, speed, might]
  gear: {weapons: [fists, nightstick]}
Warrior:
  genres: [epic fantasy]
  pools: {might: 3, speed: 1}
  wounds: {minor: 3, moderate: 1}
  practiced: [medium, heavy]
  freely_uses_armor: [light, medium, heavy]
  abilities: [Combat Prowess, Despite My Wounds, Expert Combatant]
  favoured: [might, might, speed]
  gear: {weapons: [broadsword], armor: medium, shield: true}
Witch:
  genres: [swords & sorcery]
  pools: {speed: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  freely_uses_armor: [light]
  abilities: [Brew Potion, Evil Eye, Potion Cyphers]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [staff, dagger]}
Wizard:
  genres: [epic fantasy]
  pools: {might: 1, intellect: 3}
  wounds: {minor: 2, moderate: 1}
  practiced: [medium]
  abilities: [Lightning Bolt, Prepare Spell, Wizard's Cunning]
  favoured: [intellect, intellect, speed]
  gear: {weapons: [staff]}
