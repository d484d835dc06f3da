# Self-Hype costs a level of Effort, and gives a second.
Amazing:
  pools: {speed: 2}
  points: 2
  skills: {initiative: trained}
  moves: [{name: Self-Hype, with: any, cost: 3, effort: 1, eased: 2, uses: 1}]
  unmodelled: [Self-Hype on anything but a weapon attack, its need for a long rest between fights]
Appealing: {pools: {intellect: 2}, unmodelled: [training against persuasion and seduction]}
Artificially Intelligent:
  pools: {might: 3, speed: 3, intellect: 4}
  extra_armor: 1
  sheet: {immune: [poison, disease]}
  unmodelled: [rests refill only Intellect, repair in place of healing, what harms only flesh or only machines]
Beneficent:
  sheet:
    triggers:
      - name: left alone
        when: turn starts
        while: alone
        effects: {to: self, curse: lonely, hinders: {speed tasks: 1, intellect tasks: 1}, rounds: 1}
  unmodelled: [+1 to its allies' rests, taking 1 damage for a neighbour, its help counts as trained]
Bitter: {pools: {intellect: 4}}
Brash:
  pools: {speed: 2}
  skills: {initiative: trained}
  sheet: {conditions: [{buff: bold, evades: {fear: 1}}]}
  unmodelled: [its step against fear passes the cap on training]
Calm: {pools: {intellect: 2}, skills: {physical: inability, running: inability}}
Canien:
  pools: {might: 2}
  weapons: [{name: bite, weight: light, kind: stabbing, held: false, is: unarmed}]
  unmodelled: [its reaction when a neighbour goes down the track]
Catfolk:
  pools: {speed: 4}
  weapons: [{name: claws, weight: light, damage: 4, kind: slashing, held: false, is: unarmed}]
Chaotic:
  pools: {speed: 4}
  skills: {intellect defense: trained, might defense: inability}
  sheet: {rerolls: [{uses: 1}]}
  unmodelled: [the intrusion that follows the reroll, the limit of once a day]
# No selector picks out the abilities that sway a mind, so they are named.
Charming:
  pools: {intellect: 2}
  skills:
    intellect defense: inability
    Advanced Command: trained
    Assume Control: trained
    Calm: trained
    Calm Stranger: trained
    Command: trained
    Confounding Banter: trained
    Crowd Control: trained
    Enthrall: trained
    Flee: trained
    Foul Aura: trained
    Mind Control: trained
    Psychic Suggestion: trained
    Soothe the Savage: trained
    Suggestion: trained
    Terrifying Presence: trained
    Word of Command: trained
  unmodelled: [training in any other ability that sways a mind]
Clever: {pools: {intellect: 2}, skills: {intellect defense: trained}}
# Aiming a weapon is taken to need the coordination that it lacks.
Clumsy:
  pools: {might: 2, speed: -2}
  skills: {smashing: trained, ranged weapon: inability}
  unmodelled: [extra intrusions for good or ill]
Craven:
  pools: {speed: 2}
  skills: {running: trained, escaping: trained, initiative: inability}
  sheet:
    triggers:
      - name: left alone
        when: turn starts
        while: alone
        effects: {to: self, curse: unnerved, hinders: {all tasks: 1}, rounds: 1}
Creative: {pools: {intellect: 2}}
Cruel:
  pools: {intellect: 2}
  moves:
    - {name: Cruelty, with: any, extra_damage: -2, effects: {buff: pressing cruelly, eases: {attacks: 1}, rounds: 2}}
  unmodelled: [Cruelty with any but its first weapon, the limit to one attack on the same foe]
Dishonorable: {pools: {speed: 4}, unmodelled: [no XP from a companion's intrusion]}
Doomed:
  pools: {speed: 2}
  skills: {speed defense: trained}
  unmodelled: [training against madness and shock, every second intrusion is forced and unpaid]
Dragonfolk:
  options: [fire, cold, acid, electricity, poison, magic]
  pools: {might: 2}
  extra_armor: 1
  sheet:
    resist: {$choice: 2}
    abilities:
      - name: Dragonbreath
        cost: 3
        stat: might
        damage: 2
        type: $choice
        ignores_armor: true
        area: true
        friendly_fire: true
Dwarf:
  pools: {might: 2}
  skills: {might defense: trained}
  bonuses: [{to: [axe, greataxe], practiced: true}]
  sheet: {vulnerable: {intellect: 1}}
  unmodelled: [its extra damage goes by the pool struck and not by the defense failed]
Elf:
  pools: {speed: 2}
  bonuses: [{to: bow, practiced: true}]
  sheet: {vulnerable: {poison: 1, disease: 1}}
  unmodelled: [the extra damage after failed Might defenses other than for poison or disease]
Empathic: {pools: {intellect: 4}, skills: {intellect defense: inability}}
Exiled: {pools: {might: 2}, unmodelled: [no gain from a trained helper]}
Fast: {pools: {speed: 2}, skills: {running: trained, might defense: inability}, sheet: {movement: long}}
Felis:
  pools: {intellect: 2}
  skills: {running: trained}
  weapons: [{name: claws, weight: light, kind: slashing, held: false, is: unarmed}]
  sheet:
    senses: [dark sight]
    resist: {falling: 4}
    triggers:
      - name: straining to see
        when: turn starts
        while: in darkness
        effects: {to: self, curse: peering, hinders: {attacks: 1}, rounds: 1}
  unmodelled: [darkness counts where it stands and not where its target does, it may bolt when surprised]
Flutter:
  pools: {speed: 2}
  sheet:
    senses: [dark sight]
    vulnerable: {poison: 1, disease: 1}
    triggers:
      - name: straining to see
        when: turn starts
        while: in darkness
        effects: {to: self, curse: peering, hinders: {attacks: 1}, rounds: 1}
  unmodelled:
    - darkness counts where it stands and not where its target does
    - the extra damage after failed Might defenses other than for poison or disease
    - Hover as a pick of its type
Foolish:
  pools: {intellect: -4}
  weakness: {intellect: 1}
  skills: {intellect defense: inability}
  sheet: {rerolls: [{name: Carefree}]}
  unmodelled: [the second die after a success]
# Of its three gifts it takes Eyes Adjusted, the one that tells in a fight.
Gnome:
  pools: {intellect: 2}
  bonuses: [{to: maul, practiced: true}]
  sheet:
    senses: [dark sight]
    conditions: [{curse: small, hinders: {might tasks: 1}}]
    triggers:
      - name: straining to see
        when: turn starts
        while: in darkness
        effects: {to: self, curse: peering, hinders: {attacks: 1}, rounds: 1}
  unmodelled:
    - a weapon for either stat is hindered even when swung with Speed
    - darkness hinders it only a step, and counts where it stands
Graceful: {pools: {speed: 2}, skills: {speed defense: trained}}
Guarded: {pools: {intellect: 2}, skills: {intellect defense: trained}}
Half-Giant:
  pools: {might: 4}
  skills: {initiative: inability}
  assets: {smashing: 1}
  bonuses: [{to: [melee, thrown], extra_damage: 1}]
Halfling:
  pools: {speed: 2}
  skills: {intellect defense: trained}
  sheet: {conditions: [{curse: small, hinders: {might tasks: 1}}]}
  unmodelled: [a weapon for either stat is hindered even when swung with Speed, +3 on rerolls bought with XP]
Hardy:
  pools: {might: 4}
  weakness: {speed: 1}
  skills: {might defense: trained, initiative: inability}
  sheet: {hardy: true}
  unmodelled: [Speed abilities used without Effort should not cost the extra point, rests in half the time]
Helborn:
  pools: {intellect: 2}
  sheet: {resist: {fire: 2}}
  unmodelled: [one more low-tier ability, running amok on a natural 1]
Hideous: {points: 4}
Honorable: {pools: {might: 2}}
Hopeful:
  pools: {intellect: 4}
  skills: {intellect defense: trained, might defense: inability, running: inability}
  unmodelled: [free Effort on a second try at a task]
Impulsive:
  pools: {speed: 2}
  skills: {initiative: trained, speed defense: trained}
  unmodelled: [tests of will are hindered]
Incredible:
  pools: {might: 2}
  points: 2
  skills: {smashing: trained}
  moves: [{name: Incredible Action, with: any, automatic: true, uses: 1, up_to_level: 6}]
  unmodelled:
    - the sure success on anything but a weapon attack
    - the intrusion that comes with it
    - the limit of once a day
Inquisitive: {pools: {intellect: 4}, skills: {initiative: inability}}
Intelligent: {pools: {intellect: 2}}
# The extra attack bears the hindrance, in place of the one after it.
Intuitive:
  pools: {intellect: 2}
  sheet:
    triggers:
      - name: Know What to Do
        when: turn ends
        while: engaged
        uses: 1
        effects: [{to: self, curse: hasty, hinders: {attacks: 1}, until: attacks}, urge]
  unmodelled: [the extra action as anything but an attack at close quarters, the need for a rest between uses]
Jovial: {pools: {intellect: 2}}
Kind: {pools: {intellect: 2}}
Learned: {pools: {intellect: 2}}
Lizardfolk: {pools: {speed: 2}, extra_armor: 1, bonuses: [{to: [javelin, spear], practiced: true}]}
# The Luck Pool gives back the first 3 points that go, rather than paying them.
Lucky:
  sheet: {triggers: [{name: Luck Pool, when: turn starts, uses: 3, effects: {heal: 1}}]}
  unmodelled: [a rest refills the Luck Pool, +3 on rerolls bought with XP, luck pays only costs and never damage]
Mad: {pools: {intellect: 4}, skills: {intellect defense: inability}, unmodelled: [intrusions that take over its action]}
Mechanical: {pools: {intellect: 2}}
# Its skill at throwing is taken to cover thrown weapons.
Mighty: {pools: {might: 4}, recovery: 1, skills: {might defense: trained, thrown: trained}}
Morlock:
  pools: {might: 2, speed: 2, intellect: 2}
  extra_armor: 1
  unmodelled: [the repair roll before a rest and Effort on it]
Mutant: {unmodelled: [""]}
# Confounding is worth a step even to a specialist, so the cap on training does not apply.
Mysterious:
  sheet:
    triggers:
      - {name: Confounding, when: fight starts, effects: {buff: confounding, eases: {attacks: 1}, until: attacks}}
  unmodelled: [Confounding on any task but its first attack, the need for a rest between uses]
Mystical: {pools: {intellect: 2}}
Naive: {recovery: 1, skills: {intellect defense: trained}}
Perceptive: {pools: {intellect: 2}}
Quintar: {pools: {intellect: 4}, recovery: -2}
Resilient:
  pools: {might: 2, intellect: 2}
  quick_rests: 1
  skills: {might defense: trained, intellect defense: trained, smashing: inability}
Risk-Taking:
  pools: {speed: 4}
  moves: [{name: Pressing Your Luck, with: any, automatic: true, uses: 1, up_to_level: 6}]
  unmodelled:
    - the sure success on anything but a weapon attack
    - the intrusion that comes with it
    - the limit of once a day
Roach:
  edge: {speed: 1}
  extra_armor: 1
  skills: {attacks: inability, defense: inability, initiative: inability}
  sheet:
    senses: [dark sight]
    resist: {falling: 5}  # all that a short fall does
    conditions: [{curse: delicate, evades: {poison: -1, disease: -1}}]
  unmodelled: [walking on walls, gliding is no help in a long fall]
Rugged: {skills: {running: trained}}
# Its injury is taken to be a lost eye, which does not tell in a fight.
Rusted:
  options: [might, intellect]
  pools: {$choice: 2}
  skills: {$choice defense: trained}
  unmodelled: [choosing the pools apart from the defense, a lost arm or leg]
Sensational: {points: 4, unmodelled: [extra intrusions for good or ill]}
Sharp-Eyed: {skills: {initiative: trained}}
Skeptical: {pools: {intellect: 2}}
Stealthy: {pools: {speed: 2}, skills: {running: inability}, unmodelled: [training in abilities that trick or delude]}
Strong: {pools: {might: 4}, skills: {smashing: trained}}
Strong-Willed: {pools: {intellect: 4}, skills: {intellect defense: trained}}
Swift: {pools: {speed: 4}, skills: {initiative: trained, running: trained}}
Tongue-Tied: {pools: {might: 2, speed: 2}, skills: {initiative: trained}}
Tough: {extra_armor: 1, recovery: 1, skills: {might defense: trained}}
Uncanny: {pools: {might: 2, speed: 2}}
Vicious: {bonuses: [{to: any, extra_damage: 2}], unmodelled: [it may turn on an ally once the foes are beaten]}
Virtuous: {pools: {might: 2}, skills: {intellect defense: trained}}
Weird: {pools: {intellect: 2}}
