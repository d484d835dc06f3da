# The PCs behind --party "4 tier 1", dealt out in this order.
- character: Tough Warrior who Masters Weaponry
- character: Graceful Explorer who Masters Defense
- character: Intelligent Adept who Bears a Halo of Fire
- character: Clever Speaker who Moves like a Cat
