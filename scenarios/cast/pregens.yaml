# The PCs behind --party "4 tier 1", dealt out in this order. They are chosen for who they are more than for how they
# fight, and carry whatever cyphers the last adventure left them.
ordinary:
  - character: Honorable Warrior who Performs Feats of Strength
    taste: mixed
    weapons: [greatsword, bow, fists]
    cyphers: []
  - {character: Inquisitive Explorer who Moves like a Cat, taste: mixed, cyphers: [Curative]}
  - {character: Learned Adept who Rides the Lightning, taste: mixed, cyphers: [Detonation]}
  - {character: Kind Speaker who Commands Mental Powers, taste: mixed, cyphers: []}
  - {character: Stealthy Jack who Works for a Living, taste: mixed, cyphers: []}
  - {character: Tough Glaive who Rages, taste: mixed, cyphers: [Curative]}
# Those behind --party "4 tuned tier 1".
tuned:
  - character: Tough Warrior who Masters Weaponry
  - character: Graceful Explorer who Masters Defense
  - character: Intelligent Adept who Bears a Halo of Fire
  - character: Clever Speaker who Moves like a Cat
