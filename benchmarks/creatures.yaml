# Why each line that creatures.py prints is as it should be, or is left so.
"aine: become a mare": The mare is a weaker form, for travel.
"baba-yaga: heal": It heals others, and she is alone.
"bard: deafen": Deafness changes little in a fight, so an attack is always better.
"berserker: typical": >-
  Berserkers rage once a foe is at hand. `basic` happens to stand and shoot; ordinary players charge, as they cannot know.
"dame-gothel: heal": It heals others, and she is alone.
"doctor-dread: cold cloak": It guards against one kind of damage, and costs a turn that an attack uses better.
"doctor-dread: heat cloak": It guards against one kind of damage, and costs a turn that an attack uses better.
"evil-priest: cleanse": It cures afflictions that the party does not cause.
"grainne: unmeld": It gives up her stronger form.
"hydra: joint bite": It uses up every head's attack, and pays only against a PC whom the single bites seldom hit.
"infovore: tactical": >-
  An infovore gains a level each round. `tactical` does not foresee that, and plays for a long fight.
"mokuren: typical": >-
  Ordinary players spend freely on what looks like a small foe, and then meet its level 7 swipe with half-empty pools.
"mummy: throw": It needs something to throw a PC into, and the default map is bare.
"posthuman: draws": >-
  It flies and regenerates. A last PC who is good at dodging can neither bring it down nor leave its fallen friends.
"prince-of-summer: confidence": It helps an ally, and he is alone.
"shining-one: draws": The party can hardly hurt it.
"sphinx: lift curse": It cures afflictions that the party does not cause.
"witch: heal": It heals others, and she has only her familiar to heal.
"wraith: fade": A wraith is mindless, and never thinks to fade. The move is there for one that is given another temperament.
