# A cypher that lasts for hours still takes its action in the fight. One that mends its user may be handed to an ally.
# One with a table of kinds is always of the one kind that its comment names. The others are listed as
# unmodelled, unless only the element of their damage differs.

Acid Resistance: {usual_level: 6, effects: {buff: acid-proof, resist: {acid: $level}}}
# Of the commonest rows, the one that adds Armor.
Adderstone:
  usual_level: 6
  effects: {buff: stone-warded, armor: {1: 1, 6: 2}}
  unmodelled: [it needs worn armor, its other kinds]
Adhesion:
Agate Eye:
  usual_level: 5
  range: immediate
  target: ally
  effects: {remove: poisoned, buff: safe from poison, resist: {poison: all}}
  unmodelled: [its limit of level, it also stops what a new poison does besides damage]
Age Taker:
AI Instance: {unmodelled: [""]}
Ammunition:
Analeptic: {usual_level: 5, range: immediate, target: ally, effects: {heal: $level, pool: speed}}
Anathema Siren: {unmodelled: [""]}
Animal Control: {unmodelled: [""]}
Animated Wood:
  usual_level: 3
  effects: {summon: {name: Level $level animated wood, level: $level}}
  unmodelled: [it may disobey]
Antivenom:
  usual_level: 5
  range: immediate
  target: ally
  effects: {remove: poisoned, buff: safe from poison, resist: {poison: all}}
  unmodelled: [its limit of level, it also stops what a new poison does besides damage]
Anywhere Door: {unmodelled: [""]}
Apple of Discord:
  usual_level: 4
  damage: 0
  range: long
  area: short
  defense: intellect
  effects: {condition: controlled, rounds: 2}
Area Boost: {unmodelled: [""]}
Armor Breach:
  usual_level: 3
  damage: 0
  range: short
  effects: {curse: breached, armor: {1: -2, 5: -3}, rounds: minute}
  unmodelled: [its use on objects]
# Four of its six rows give +2.
Armor Reinforcer: {usual_level: 4, effects: {buff: reinforced, armor: 2}, unmodelled: [its other kinds]}
Ascendant Brain Vivisector:
Ascendant Flesh Vivisector:
Attractor:
Azure Dust:
Baba Yaga's Spiced Cookie: {usual_level: 3, effects: {buff: sharpened in mind, edge: {intellect: 1}}}
Banishing: {unmodelled: [""]}
Beast Shape: {unmodelled: [""]}
Bellman's Map of the Ocean: {unmodelled: [""]}
# Of three equal rows, the one against poison.
Beloved's Kiss:
  usual_level: 6
  range: immediate
  target: ally
  effects: {remove: poisoned, buff: safe from poison, resist: {poison: all}}
  unmodelled: [its limit of level, it also stops what a new poison does besides damage, its other kinds]
Best Tool:
Bird's Nest Coronet:
Blackbird Pie:
  usual_level: 3
  damage: 0
  area: long
  centred: true
  automatic: true
  effects: {curse: grieving, hinders: {all tasks: 1}, rounds: 100}
Blackout: {unmodelled: [""]}
Blinking: {unmodelled: [""]}
Blood Pearl Blossom: {unmodelled: [""]}
Bone Key:
Bones of the Beloved:
Bowl of Porridge:
  usual_level: 6
  range: immediate
  target: ally
  effects: {heal: $level, pool: might}
  unmodelled: [it keeps off the cold]
Burst Boost: {unmodelled: [""]}
# Four steps take away the roll for a long move.
Burst of Speed:
  usual_level: 3
  effects: {buff: fleet, eases: {running: 4}, rounds: minute}
  unmodelled: [fleeing and passing a guard should be no easier]
Cat Sidhe Medallion: {unmodelled: [""]}
Catholicon:
  usual_level: 5
  range: immediate
  target: ally
  effects: {remove: diseased}
  unmodelled: [its limit of level]
Chemical Factory:
Cheshire Smile:
  usual_level: 3
  effects: {summon: {name: Level $level Cheshire cat, level: $level}}
  unmodelled: [it forms slowly and may not help]
Coalheart's Beard Balm:
Cold Resistance: {usual_level: 6, effects: {buff: cold-proof, resist: {cold: $level}}}
Comprehension:
Condition Remover:
Construction Supply:
Contingent Activator: {unmodelled: [""]}
Controlled Blinking: {unmodelled: [""]}
Corrupted Canopic Jar: {unmodelled: [""]}
Croc's Clock:
Crown Jewel: {unmodelled: [""]}
Curative: {usual_level: 5, range: immediate, target: ally, effects: {heal: $level, pool: might}}
Curse Bringer: {unmodelled: [""]}
# A boost goes with the action that it boosts, so the attack follows at once.
Damage Boost:
  usual_level: 5
  effects: [{buff: boosted in damage, extra_damage: $level, until: attacks}, urge]
  unmodelled: [it boosts a plain attack here and not an ability]
Dame Trot's Cat: {unmodelled: [""]}
Darksight: {unmodelled: [""]}
Darning Needle: {unmodelled: [""]}
Data Wipe: {unmodelled: [""]}
Dead Water: {unmodelled: [""]}
Death Bringer: {unmodelled: [""]}
Deathless: {unmodelled: [""]}
Death's Candle: {unmodelled: [""]}
Death's Messengers:
  usual_level: 5
  damage: 0
  range: short
  effects: {curse: wreathed in smoke, rounds: 3, each_round: {damage: $level}}
Decapitative Longevity:
Demon Ward: {unmodelled: [""]}
Denature Nanotech: {unmodelled: [""]}
Density:
  usual_level: 3
  effects: {buff: heavy-handed, extra_damage: 2, only: [slashing, stabbing, crushing]}
  unmodelled: [fists should gain nothing]
# Shrapnel, which ties with fire as the commonest row.
Detonation:
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
Detonation (Creature):
  usual_level: 4
  effects:
    summon:
      name: Level $level gated creature
      level: $level
      conditions: {buff: gated, rounds: minute}
      triggers: {name: fades away, when: turn starts, while: not gated, effects: {leave: vanishes}}
  unmodelled: [it arrives where thrown and takes no side, it may be of a lower level]
Detonation (Desiccating):
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
  against: [not machine, not undead]
  unmodelled: [it spares whatever else is not alive]
Detonation (Flash):
  usual_level: 5
  damage: 0
  range: long
  area: true
  friendly_fire: true
  effects: {condition: blinded, rounds: {1: minute, 4: 100}}
Detonation (Gravity):
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
  effects: [prone, stunned]
  unmodelled: [its victims may still use their minds]
Detonation (Gravity Inversion): {unmodelled: [""]}
# Shrapnel, which ties with fire as the commonest row.
Detonation (Massive):
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: short
  friendly_fire: true
Detonation (Matter Disruption):
  usual_level: 7
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
Detonation (Pressure):
  usual_level: 5
  damage: $level
  miss_damage: 2
  kind: crushing
  range: long
  area: true
  friendly_fire: true
Detonation (Prion):
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
  effects:
    up_to_level: $level-1
    against: [not machine, not undead]
    curse: dissolving
    each_round: {damage: 1, ignores_armor: true}
  unmodelled: [a PC's rolls to end it]
Detonation (Singularity):
  usual_level: 10
  damage: 20
  miss_damage: 2
  range: long
  area: short
  friendly_fire: true
  unmodelled: [the pull to its centre, a step down the track for PCs]
Detonation (Sonic):
  usual_level: 5
  damage: 0
  tags: sonic
  range: long
  area: true
  friendly_fire: true
  effects: {condition: deafened, rounds: $level*100, tags: sonic}
# Shrapnel, which ties with fire as the commonest row.
Detonation (Spawn):
  usual_level: 5
  damage: $level
  miss_damage: 2
  range: long
  area: true
  friendly_fire: true
  effects: blinded
  unmodelled: [the scattered blasts a round later]
Detonation (Web): {usual_level: 5, damage: 0, range: long, area: true, friendly_fire: true, effects: held}
Diadem of Death: {usual_level: 7, damage: $level}
Disarm: {usual_level: 4, damage: 0, automatic: true, against: npc, up_to_level: $level-1, effects: disarmed}
Disassembler:
  usual_level: 4
  damage: $level
  miss_damage: 2
  range: short
  area: true
  friendly_fire: true
  effects: {curse: corroded, armor: -1}
  unmodelled: [it spares natural Armor, its use on objects]
# Ten hours is the longest that it lasts.
Disassembler, Ephemeral:
  usual_level: 5
  damage: 0
  stat: speed
  up_to_level: $level
  effects: {curse: turned to dust, away: true, rounds: 6000}
  unmodelled: [its use on objects, a PC resists with Might]
Disguise Module:
Disrupting:
  usual_level: 3
  effects: {buff: armed with nanites, extra_damage: 1, only: physical}
  unmodelled: [each hit stuns or hinders]
Dragon Ward: {unmodelled: [""]}
# Of three equal rows, the one that adds Armor.
Dragon's Blood:
  usual_level: 3
  range: immediate
  target: ally
  effects: {buff: painted with blood, armor: 2}
  unmodelled: [its other kinds]
# The warriors are stunned for the rounds that they take to grow.
Dragon's Teeth:
  usual_level: 3
  effects: {summon: {name: Sown warrior, level: 3, armor: 1, conditions: {condition: stunned, rounds: 2}}, count: 3}
Dressmaking Nut:
Drink Me: {unmodelled: [""]}
Dust of the Dreamer:
  usual_level: 3
  range: immediate
  target: ally
  effects: {heal: 4}
  unmodelled: [more points above tier 1 or with a bonus to rests, it renews the day's rests and abilities]
Eagleseye:
Eat Me: {unmodelled: [""]}
Edible Food:
Effect Resistance: {unmodelled: [""]}
Efficacy Boost:
  usual_level: 4
  effects: [{buff: boosted in aim, eases: {attacks: {1: 1, 5: 2}}, until: attacks}, urge]
  unmodelled: [it boosts a plain attack here and not an ability]
Efficacy Boost (Major):
  usual_level: 4
  effects: [{buff: boosted in aim, eases: {attacks: 2}, until: attacks}, urge]
  unmodelled: [it boosts a plain attack here and not an ability]
Efficacy Boost (Minor):
  usual_level: 3
  effects: [{buff: boosted in aim, eases: {attacks: 1}, until: attacks}, urge]
  unmodelled: [it boosts a plain attack here and not an ability]
Effort Enhancer (Combat):
  usual_level: 4
  effects: {buff: spurred on, eases: {attacks: 1}, until: attacks}
  unmodelled: [its use on anything but the next attack]
Effort Enhancer (Noncombat):
Electricity Resistance: {usual_level: 6, effects: {buff: shockproof, resist: {electricity: $level}}}
# The figures that air, fire and water elementals share.
Elemental Conjuration:
  usual_level: 3
  effects: {summon: {name: Conjured elemental, level: 4, health: 24}}
  unmodelled: [the powers of its element]
Emperor's New Clothes:
Enduring Shield: {usual_level: 7, effects: {buff: lastingly shielded, eases: {speed defense: 1}, asset: true}}
Energy Boost: {unmodelled: [""]}
Equipment Cache: {unmodelled: [""]}
Fabricator, Civil:
Fabricator, Military: {unmodelled: [""]}
Fairy Cup:
  usual_level: 4
  effects: {buff: guarded by fairies, armor: 2, resist: {intellect: 2}}
  unmodelled: [it must be buried]
False Grandmother:
Farsight:
Father's Betrayal:
  usual_level: 5
  damage: 0
  automatic: true
  effects: [knock back, dazed]
  unmodelled: [the foe cannot come near again]
Fire Resistance: {usual_level: 6, effects: {buff: fireproof, resist: {fire: $level}}}
Firearm: {unmodelled: [""]}
Fireproofing:
First Aid: {unmodelled: [""]}
Flame-Retardant Wall: {unmodelled: [""]}
Flaming Arrow:
  usual_level: 5
  damage: $level
  type: fire
  range: long
  area: true
  friendly_fire: true
  unmodelled: [it needs a bow]
# Of six equal rows, the one for Intellect.
Flowers for Grandmother:
  usual_level: 5
  range: immediate
  target: ally
  effects:
    against: not itself
    buff: garlanded
    eases: {intellect defense: 1}
    asset: true
    then: {to: self, buff: garlanded, eases: {intellect defense: 1}, asset: true}
  unmodelled: [its other kinds]
Force Cube: {unmodelled: [""]}
Force Field: {usual_level: 3, effects: {buff: wrapped in force, armor: {1: 1, 5: 2}}}
Force Screen Projector: {unmodelled: [""]}
Force Shield Projector: {usual_level: 6, effects: {buff: force-shielded, armor: {1: 3, 5: 4}}}
Forget-Me-Knot:
  usual_level: 6
  damage: 0
  area: short
  centred: true
  friendly_fire: true
  automatic: true
  effects: stunned
  unmodelled: [a second round for a strong memory]
Friction Reducer: {unmodelled: [""]}
Frigid Wall: {unmodelled: [""]}
# Poison gas, the commonest row.
Gas Bomb:
  usual_level: 5
  damage: $level
  type: poison
  ignores_armor: true
  defense: might
  range: short
  area: true
  friendly_fire: true
  against: [not machine, not undead]
  unmodelled: [the cloud lingers, its other kinds]
# 40 points stand for a full pool.
Genie's Handkerchief:
  usual_level: 3
  range: immediate
  target: ally
  effects: [{heal: 40, pool: might}, {heal: 40, pool: speed}, {heal: 40, pool: intellect}]
  unmodelled: [it uses up a rest]
Ghost Detector:
Ghost Trap: {unmodelled: [""]}
Giant Size:
  usual_level: 3
  effects: [{buff: giant-sized, edge: {might: 2}, hinders: {speed defense: 1}, rounds: minute}, {heal: 4, pool: might}]
  unmodelled: [the 4 points may overfill the pool and are later lost]
Gilded Shell:
Gingerbread Man: {usual_level: 3, effects: {buff: hard to catch, eases: {speed defense: 1}, training: true}}
Godfather's Picture Book: {unmodelled: [""]}
Golden Beetle:
Golden Vanity: {unmodelled: [""]}
Gravity Nullifier: {usual_level: 6, effects: flying, unmodelled: [it moves only up and down]}
Gravity-Nullifying Application:
Green Spectacles: {unmodelled: [""]}
Hart's Heart:
Heart of a Star: {unmodelled: [""]}
Heart's Tart: {usual_level: 5, effects: {buff: light-footed, eases: {running: 1, initiative: 1}, rounds: 100}}
Heat Attack:
  usual_level: 3
  effects: {buff: armed with heat, extra_damage: 2, only: physical}
  unmodelled: [the extra damage is fire]
Homunculus Flask: {unmodelled: [""]}
Horrific Arm:
Horrific Eye:
Horrific Face:
Horrific Integrated Weapon: {unmodelled: [""]}
Horrific Orifice:
Hot Cross Buns: {usual_level: 3, range: immediate, target: ally, effects: {heal: $level, pool: might}}
How-To Manual:
Humanity Tester:
# The commonest row.
Hunter/Seeker: {usual_level: 3, damage: 8, range: long, unmodelled: [its further tries after a miss, its other kinds]}
Image Projector: {unmodelled: [""]}
Inferno Wall: {unmodelled: [""]}
Infiltrator:
Information Sensor:
Insanity Suppressor:
Instant Boat:
Instant Servant: {usual_level: 3, effects: {summon: {name: Level $level instant servant, level: $level}}}
Instant Shelter:
Instant Tower: {unmodelled: [""]}
Intellect Booster:
  usual_level: 5
  effects: {buff: boosted in Intellect, edge: {intellect: {1: 1, 5: 2}}}
Intelligence Enhancement:
Invisibility Revealer:
  usual_level: 7
  damage: 0
  range: long
  area: short
  friendly_fire: true
  automatic: true
  effects: {remove: invisible}
  unmodelled: [it wears off, it shows those who enter later]
# It is taken to fight, which gives foes a step back.
Invisibility Serum:
  usual_level: 5
  effects:
    - {buff: see-through, eases: {speed defense: 2}, training: true, rounds: $level*10}
    - {buff: given away by fighting, hinders: {speed defense: 1}, rounds: $level*10}
  unmodelled: [its gear stays in sight, foes may lose track of it, 2 Intellect damage a minute]
Iron Bands of Three: {unmodelled: [""]}
Itsy Bitsy Spider:
Jack's Candlestick: {usual_level: 6, effects: {heal: $level, pool: speed}}
Jiminy Cricket: {unmodelled: [""]}
Knave of Hearts: {usual_level: 5, effects: {buff: knightly, armor: 1, extra_damage: 1}}
Knowledge Enhancement: {unmodelled: [""]}
Lightning Wall: {unmodelled: [""]}
Lion's Courage:
  usual_level: 4
  effects:
    buff: lionhearted
    each_round: {against: engaged, buff: roused, eases: {attacks: 1}, extra_damage: 1, rounds: 1}
  unmodelled: [a foe at hand stands for having been attacked]
Living Water: {unmodelled: [""]}
Lycanthrope Ward: {unmodelled: [""]}
Machine Control: {unmodelled: [""]}
Magic Beans:
Magnetic Attack Drill: {usual_level: 5, damage: $level, range: short, unmodelled: [eased against metal]}
Magnetic Master: {unmodelled: [""]}
Magnetic Shield: {unmodelled: [""]}
Manipulation Beam: {unmodelled: [""]}
Matter Transference Ray: {unmodelled: [""]}
Medicine:
Meditation Aid: {usual_level: 5, range: immediate, target: ally, effects: {heal: $level, pool: intellect}}
Melee Weapon: {unmodelled: [""]}
Memory Switch:
  usual_level: 5
  damage: 0
  stat: intellect
  defense: intellect
  range: long
  area: true
  friendly_fire: true
  against: not mindless
  effects: [stunned, dazed]
Memory's Match: {unmodelled: [""]}
# The commonest row, in which its victims lose their turns.
Mental Scrambler:
  usual_level: 5
  damage: 0
  stat: intellect
  defense: intellect
  area: short
  centred: true
  friendly_fire: true
  against: not mindless
  effects: {condition: stunned, rounds: minute, escape: intellect}
  unmodelled: [the delay of two rounds, the field stays put, a new roll each round, its other kinds]
Mermaid Tear: {unmodelled: [""]}
Metal Death: {unmodelled: [""]}
Mind Meld:
Mind-Restricting Wall: {unmodelled: [""]}
Mind Stabilizer: {usual_level: 3, effects: {buff: steady in mind, resist: {intellect: 5}}}
Mind Swapper: {unmodelled: [""]}
Monoblade: {unmodelled: [""]}
Monohorn: {unmodelled: [""]}
Motion Sensor:
Neverlost:
Nonsensical Poem: {unmodelled: [""]}
# Cold, the commonest row.
Null Field:
  usual_level: 6
  effects:
    - {buff: in a null field, resist: {cold: {1: 3, 8: 5}}}
    - {to: everyone, buff: in a null field, resist: {cold: {1: 3, 8: 5}}}
  unmodelled: [its other kinds]
Nullification Ray: {unmodelled: [""]}
Nutrition and Hydration:
Omniscient Bean:
Penultimate Key:
Perfect Memory:
# Six steps and 4 damage stand for the natural 20.
Perfection:
  usual_level: 5
  effects: {buff: flawless, eases: {attacks: 6}, extra_damage: 4, until: attacks, rounds: 2}
  unmodelled: [its use on anything but an attack, the major effect and the refund, a 20 still misses above difficulty 6]
Personal Environment Field: {unmodelled: [""]}
# The negative damage cancels its own bodily blows.
Phase Changer:
  usual_level: 4
  effects:
    buff: out of phase
    resist: {might: all, speed: all}
    extra_damage: -100
    only: [might, speed]
    rounds: {1: 10, 6: 20}
  unmodelled: [passing through walls, it also stops what blows do besides damage]
Phase Disruptor: {unmodelled: [""]}
# Of three equal rows, the nightmares.
Pictureless Book:
  usual_level: 3
  damage: 5
  type: intellect
  area: short
  centred: true
  friendly_fire: true
  automatic: true
  effects: {condition: asleep, rounds: 1}
  unmodelled: [its other kinds]
# Fear, one of the commonest rows. Like the other poisons, it is given by touch.
Poison (Emotion):
  usual_level: 5
  damage: 0
  defense: might
  effects: {condition: frightened, tags: poison}
  unmodelled: [the wait for a threat, its other kinds]
Poison (Explosive):
  usual_level: 4
  damage: 10
  tags: poison
  ignores_armor: true
  defense: might
  unmodelled: [the wait for what sets it off]
Poison for Your Daughter: {unmodelled: [""]}
# Flight, one of the commonest rows.
Poison (Mind Controlling):
  usual_level: 5
  damage: 0
  defense: might
  effects: {condition: frightened, tags: poison}
  unmodelled: [the wait for a threat, its other kinds]
Poison (Mind Disrupting):
  usual_level: 5
  damage: $level
  type: intellect
  tags: poison
  defense: might
  effects: {condition: stunned, rounds: $level, tags: poison}
Poison Resistance: {usual_level: 6, effects: {buff: poison-proof, resist: {poison: $level}}}
# No foe would willingly eat the harmful half.
Poisoned Apple:
  usual_level: 5
  range: immediate
  target: ally
  effects: {heal: $level, pool: might}
  unmodelled: [the harmful half]
Poppet (Damage):
  usual_level: 7
  damage: $level
  range: very long
  automatic: true
  unmodelled: [the action to name its victim, it needs no line of sight]
Poppet (Love):
  usual_level: 5
  range: immediate
  target: ally
  effects:
    against: not itself
    buff: beloved
    resist: {might: all, speed: all, intellect: all}
    until: attacked
    then: {to: self, buff: beloved, resist: {might: all, speed: all, intellect: all}, until: attacked}
  unmodelled: [it also stops harm other than damage]
Poppet (Prosperity):
Poppet (Silence): {unmodelled: [""]}
Potable Liquid:
Powder of Life: {usual_level: 6, effects: {summon: {name: Living object, level: 2}}, unmodelled: [it takes no orders]}
Primitive Doppelganger: {unmodelled: [""]}
Princess's Pea:
Psychic Communique:
Rabbit Hole: {unmodelled: [""]}
Radiation Spike: {usual_level: 7, damage: $level, type: radiation}
Range Boost: {unmodelled: [""]}
Rapunzel Leaf:
# Heat and light, the commonest row.
Ray Emitter:
  usual_level: 5
  damage: $level
  type: fire
  tags: light
  range: very long
# The command is to attack its allies.
Ray Emitter (Command):
  usual_level: 5
  damage: 0
  range: {1: long, 6: very long}
  against: [not beast, not mindless]
  effects: {condition: controlled, rounds: $level}
  unmodelled: [the foe must know the language, orders other than to attack an ally]
Ray Emitter (Fear):
  usual_level: 5
  damage: 0
  range: {1: long, 6: very long}
  effects: frightened
Ray Emitter (Friend Slaying):
  usual_level: 5
  damage: 0
  range: {1: long, 6: very long}
  effects: {condition: controlled, rounds: 1}
Ray Emitter (Mind Disrupting):
  usual_level: 5
  damage: $level
  type: intellect
  range: very long
  effects: {condition: stunned, rounds: $level}
# A useless limb is taken to hinder attacks.
Ray Emitter (Numbing):
  usual_level: 5
  damage: 0
  range: {1: long, 6: very long}
  effects: {curse: numbed, hinders: {attacks: 1}, rounds: minute}
  unmodelled: [whatever else the limb was for]
Ray Emitter (Paralysis): {usual_level: 5, damage: 0, range: very long, effects: paralyzed}
Reality Spike:
Reanimator: {unmodelled: [""]}
Reflex Enhancer:
Rejuvenator:
  usual_level: 5
  range: immediate
  target: ally
  effects:
    one_of:
      - {heal: $level, pool: might}
      - {heal: $level, pool: might}
      - {heal: $level, pool: speed}
      - {heal: $level, pool: intellect}
Remembering:
Remote Viewer:
Repair Unit:
Repeater:
  usual_level: 4
  effects: {buff: firing twice, rounds: minute, each_round: {against: not engaged, urge: true}}
  unmodelled: [the extra attack should come only with a shot, its use with a foe at hand]
Repel:
  usual_level: 4
  damage: 0
  automatic: true
  against: npc
  up_to_level: $level-1
  effects: {condition: frightened, rounds: 5}
Restorative Aura: {unmodelled: [""]}
Retaliation: {unmodelled: [""]}
Revenant Serum:
Rose of Red:
  usual_level: 4
  damage: $level
  type: intellect
  range: long
  area: true
  friendly_fire: true
  unmodelled: [the scattered blasts a round later]
Secret:
Shadow Soap: {unmodelled: [""]}
Shard of the Moon: {unmodelled: [""]}
Sheen:
  usual_level: 3
  effects: {buff: coated, armor: {1: 1, 5: 2}, eases: {might defense: 2}}
  unmodelled: [1 less from each rest]
Shift Boost: {unmodelled: [""]}
Shining Knife:
Shock Attack:
  usual_level: 3
  effects: {buff: armed with shocks, extra_damage: {1: 1, 4: 2, 6: 3}, only: physical}
  unmodelled: [the extra damage is electricity]
Shocker: {usual_level: 7, damage: $level, type: electricity}
Silgarho Infusion: {unmodelled: [""]}
Silver Slippers: {unmodelled: [""]}
# To ease all that is done against the foe is to hinder all that it does.
Singing Bone:
  usual_level: 6
  damage: 0
  range: long
  automatic: true
  up_to_level: $level
  effects: {curse: exposed by song, hinders: {all tasks: 1}, rounds: 100}
# Melee, which ties with ranged attacks as the commonest row. A round stands for each use.
Skill Boost:
  usual_level: 3
  effects: {buff: boosted in skill, eases: {melee attacks: 3}, rounds: $level+1}
  unmodelled: [it counts rounds and not attacks, its other kinds]
Slave Maker:
  usual_level: 5
  damage: 0
  up_to_level: $level
  effects: [{up_to_level: $level-1, condition: controlled, rounds: fight}, {condition: controlled, rounds: minute}]
  unmodelled: [its limit of size, orders other than to attack an ally]
Sleep Inducer: {usual_level: 3, damage: 0, effects: {condition: asleep, rounds: $level*100}}
Smartdust:
# 40 points stand for a full pool.
Snake Leaves:
  usual_level: 5
  range: immediate
  target: ally
  effects: [{heal: 40, pool: might}, {heal: 40, pool: speed}, {heal: 40, pool: intellect}]
  unmodelled: [raising the dead or lifting a step instead, the lasting loss of 3 Intellect]
Snickersnee:
  usual_level: 7
  effects: {buff: hugely armed, extra_damage: 2, only: [slashing, stabbing, crushing]}
  unmodelled: [it goes to all that cuts or stabs or crushes and not to one weapon]
Sniper Module: {unmodelled: [""]}
Solvent:
Song of the Dead:
Sonic Hole: {unmodelled: [""]}
Sorcerer's Skeleton Key:
Sound Dampener:
Spatial Warp: {unmodelled: [""]}
Speed Boost: {usual_level: 5, effects: {buff: boosted in Speed, edge: {speed: {1: 1, 5: 2}}}}
Spirit Ring:
  usual_level: 3
  damage: 0
  area: long
  centred: true
  automatic: true
  effects: {curse: pestered by fey, hinders: {all tasks: 1}, rounds: 100}
  unmodelled: [other help from the fey, their fickleness]
Spy: {unmodelled: [""]}
Stasis Keeper: {usual_level: 3, damage: 0, effects: {condition: asleep, rounds: fight}}
Stim:
  usual_level: 3
  effects: {buff: stimulated, eases: {attacks: 3}, until: attacks, rounds: 2}
  unmodelled: [its use on anything but an attack]
Strength Boost:
  usual_level: 5
  effects: {buff: boosted in Might, edge: {might: {1: 1, 5: 2}}}
Strength Enhancer:
  usual_level: 3
  effects: {buff: brawny, eases: {smashing: 2}}
  unmodelled: [other feats of strength]
Stunt Boost: {unmodelled: [""]}
Subdual Field:
  usual_level: 6
  damage: 0
  stat: intellect
  defense: intellect
  range: long
  area: true
  friendly_fire: true
  against: not mindless
  effects: {condition: stunned, rounds: minute, escape: intellect}
  unmodelled: [the delay of two rounds, the field stays put, a new roll each round, peaceful actions are allowed]
Target Boost: {unmodelled: [""]}
Telepathy:
Teleport Hat: {unmodelled: [""]}
Teleporter (Bounder): {unmodelled: [""]}
Teleporter (Interstellar): {unmodelled: [""]}
Teleporter (Planetary): {unmodelled: [""]}
Teleporter (Traveler): {unmodelled: [""]}
Temporal Viewer:
The Key of Knowing:
Thought Listening:
Three Needles:
Time Dilation (Defensive):
  usual_level: 3
  effects: {buff: flickering, eases: {defense: {1: 2, 6: 3}}, asset: true}
  unmodelled: [a third step is lost to the cap on assets]
Time Dilation (Offensive):
  usual_level: 3
  effects: {buff: quick to strike, eases: {melee attacks: {1: 2, 6: 3}}}
Tin Man's Tears: {unmodelled: [""]}
Tiny Size:
  usual_level: 3
  effects: [{buff: tiny-sized, edge: {speed: 2}, hinders: {might tasks: 2}, rounds: minute}, {heal: 4, pool: speed}]
  unmodelled: [the 4 points may overfill the pool and are later lost]
Tissue Regeneration:
  usual_level: 7
  range: immediate
  target: ally
  effects: {buff: regrowing, rounds: $level*2, each_round: {heal: 1}}
  unmodelled: [it pauses while the pools are full]
To Peter with Love: {unmodelled: [""]}
Tracer:
Transport:
Trick Embedder:
Undead Ward: {unmodelled: [""]}
Uninterruptible Power Source:
Unphantomed Limb:
Useful Clothing: {unmodelled: [""]}
Useful Thing:
Useful Tool:
Valorous Whetstone:
  usual_level: 3
  effects: {buff: whetted, extra_damage: 2, only: [slashing, stabbing], rounds: 100}
  unmodelled: [a crushing weapon]
Vanisher:
  usual_level: 5
  effects: {buff: faded from sight, eases: {speed defense: 2}, training: true, rounds: $level*50, until: attacks}
  unmodelled: [vanishing again, foes may lose track of it]
Vase of Tears:
  usual_level: 3
  effects: {buff: guarded by tears, resist: {might: all}, until: attacked}
  unmodelled: [a mental attack should not use it up]
Visage Changer:
Visage Scrutinizer:
Visual Displacement Device: {usual_level: 3, effects: {buff: among decoys, eases: {speed defense: 1}, asset: true}}
Vocal Translator:
Walking Corpse:
  usual_level: 3
  effects:
    summon: {name: {1: Walking corpse, 5: Sturdy corpse}, level: {1: 1, 5: 2}, temperament: mindless, nature: undead}
  unmodelled: [it needs a corpse]
Warmth: {usual_level: 3, effects: {buff: kept warm, resist: {cold: $level}}}
Water Adapter: {unmodelled: [""]}
# Seven of its nine commonest rows add damage of some element.
Weapon Enhancement:
  usual_level: 5
  effects: {buff: better armed, extra_damage: $level, only: [slashing, stabbing, crushing]}
  unmodelled:
    - the element of the extra damage
    - it goes to all that cuts or stabs or crushes and not to one weapon
    - its other kinds
White Snake:
Wings: {usual_level: 5, effects: flying}
Wish-Granting Pearl: {unmodelled: [""]}
Witch Bottle: {unmodelled: [""]}
Witch's Ladder: {unmodelled: [""]}
Wolfsbane Potion: {unmodelled: [""]}
# The buff acts once, as its next turn begins.
Wooden Spoon:
  usual_level: 7
  effects: {buff: stirred up, rounds: 2, each_round: [urge, urge]}
  unmodelled: [the extra actions as anything but plain attacks]
X-Ray Viewer:
Yonder Yarn:
Zero Point Field: {unmodelled: [""]}
