name: Bard
x-kind: npc
level: 3
health: 10
damage: 3
levels: {speed defense: 4}
morale: 50%  # it prefers escape to death; the threshold is a guess
attacks:
  - {name: sound blast, type: sonic, ignores_armor: true, range: short, recharge: 1, power: true}
  - {name: rapier, kind: stabbing, held: true}
  - {name: bow, range: long, kind: stabbing, held: true}
abilities:
  # The source gives these no range or defense. A calmed foe stands idle for three minutes, or until attacked.
  - {name: calm, range: short, defense: intellect, effects: {condition: stunned, rounds: 30, until: attacked}}
  - {name: deafen, range: short, defense: might, effects: {condition: deafened, rounds: fight}}
  - {name: inspire, range: short, effects: {buff: inspired, eases: {attacks: 2}, until: attacks}}
  - {name: vanish, effects: {condition: invisible, rounds: minute}}
unmodelled:
  - its bonus to recovery rolls
  - easing a physical task other than an attack
  - magical silence, and any other spells
