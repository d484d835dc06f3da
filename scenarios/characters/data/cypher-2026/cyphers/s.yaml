Sated:
  kind: nonstandard
Secret:
  kind: standard
Shift Boost:
  kind: power boost
  free: true
  effects: {buff: shifted further, rounds: 1}
  options:
    accuracy: {effects: {eases: {attacks: 1}}}
    dexterity: {effects: {eases: {dodge: 1, running: 1}}}
    intelligence: {effects: {eases: {intellect defense: 1}}}
    power: {effects: {extra_damage: 3, only: power}}
    resilience: {effects: {eases: {block: 1, might defense: 1}}}
    single attack: {effects: {eases: {attacks: 1}, extra_damage: 3}}
    strength: {effects: {extra_damage: 3, only: melee, eases: {smashing: 1, escaping: 1}}}
  unmodelled: [the user is taken to have the shift, shifts of other kinds]
Shock Bomb:
  kind: manifest
  power: [advanced]
  worth: 4
  like: Shrapnel Bomb
  type: electricity
Shrapnel Bomb:
  kind: manifest
  power: [advanced]
  worth: 4
  damage: 4
  miss_damage: 2
  range: short
  area: true
  friendly_fire: true
  catches_user: true
Silent Message:
  kind: standard
Sleep Inducer:
  kind: manifest
  power: [medium]
  worth: 4
  damage: 0
  range: short
  area: true
  friendly_fire: true
  automatic: true
  against: living
  effects:
    - &hard {from_level: 7, curse: hard to lull, stacks: 2, rounds: 1}
    - *hard
    - {task: {stat: intellect, difficulty: their level, skill: attacks, harder_for: hard to lull},
       condition: asleep, rounds: fight}
  unmodelled: [Effort is paid for each roll, shaking a sleeper awake]
Slippery:
  kind: nonstandard
  free: true
  damage: 0
  automatic: true
  effects:
    zone: spill
    inside: {against: not flying, curse: unsteady, hinders: {might tasks: 1, speed tasks: 1},
             eases: {might defense: 1}, rounds: 1}
Snap Alert:
  kind: standard
  sheet:
    triggers:
      - <<: &snap {when: is afflicted, optional: true, shares: snap alert, uses: 1, per: never}
        while: stunned
        effects: {to: self, remove: stunned}
      - {<<: *snap, name: Snap Alert (sleep), while: asleep, effects: {to: self, remove: asleep}}
      - {<<: *snap, name: Snap Alert (paralysis), while: paralyzed, effects: {to: self, remove: paralyzed}}
      - {<<: *snap, name: Snap Alert (control), while: controlled, effects: {to: self, remove: controlled}}
      - {<<: *snap, name: Snap Alert (fear), while: frightened, effects: {to: self, remove: frightened}}
      - {<<: *snap, name: Snap Alert (blindness), while: blinded, effects: {to: self, remove: blinded}}
      - {<<: *snap, name: Snap Alert (daze), while: dazed, effects: {to: self, remove: dazed}}
Sonic Bomb:
  kind: manifest
  power: [advanced]
  worth: 3
  like: Shrapnel Bomb
  damage: 3
  miss_damage: 1
  type: sonic
  effects: {condition: deafened, rounds: fight}
Sound Dampener:
  kind: manifest
  power: [low]
  worth: 1
  effects:
    <<: &hush {evades: {sonic: 1}, hinders: {attacks: 1}, counts: {only: sonic}}
    buff: dampening sound
    triggers:
      - {name: dampened sound, when: turn starts,
         effects: {<<: *hush, to: everyone, buff: in a hush, rounds: 1, lasts_while: near}}
Source Boost:
  kind: power boost
  free: true
  effects: {buff: boosted at the source, edge: {might: 6, speed: 6, intellect: 6}, until: acts}
  unmodelled: [it pays for any action and its Effort]
Speed Booster:
  kind: manifest
  power: [medium]
  worth: 2
  effects: {buff: boosted in Speed, edge: {speed: 1}}
Speed Replenisher:
  kind: standard
  free: true
  effects: {heal: 4, pool: speed}
Speed Restorer:
  kind: manifest
  power: [medium]
  worth: 3
  range: immediate
  effects: {heal: 6, pool: speed}
Speeding Bullet:
  kind: manifest
  power: [low]
  worth: 1
  effects: {buff: fast as a bullet, movement: long}
  unmodelled: [a long move does not hinder it]
Split Boost:
  kind: power boost
  free: true
  effects: {buff: boosted to split, until: acts}
  moves: [{name: split, with: [single power, unarmed], every: true, while: boosted to split, targets: 2}]
  unmodelled: [it works only on a plain attack power with one target or an unarmed blow]
Stamina Enhancer:
  kind: manifest
  power: [medium]
  worth: 3
  effects: {buff: enhanced in stamina, ignores: moderate, until: used}
  unmodelled: [the next moderate wound is ignored for good in place of having room for one more]
Summon Creature:
  kind: manifest
  power: [medium]
  worth: 5
  effects: {summon: {name: Summoned creature, level: 6, temperament: mindless}}
  unmodelled: [it is a plain level 6 creature, it appears beside its user]
Sustenance:
  kind: manifest
  power: [low]
