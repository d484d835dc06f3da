Call the Storm:
  worth: 1
  sheet:
    abilities:
      # The other two actions that it takes are the turns in which its user can do nothing.
      - cost: 7
        while: [not lord of the storm, not gathering clouds]
        effects:
          buff: gathering clouds
          bars: [attacks, abilities, cyphers]
          movement: immediate
          rounds: 3
          afterwards: {buff: lord of the storm}
      - {name: called lightning, while: lord of the storm, damage: 4, type: electricity, range: very long}
Call Upon the Beast:
Calm:
  worth: 2
  sheet:
    abilities:
      - {cost: 3, damage: 0, range: long, defense: intellect, against: [living and watching, not deafened],
         effects: {curse: pacified, bars: attacks, rounds: 1}}
Captivate or Inspire:
  worth: 3
  sheet:
    abilities:
      # A level more is a step on every task.
      - effects:
          {to: allies, range: long, against: [npc, not deafened], buff: inspired by its leader, eases: {all tasks: 1}}
      - name: Captivate or Inspire (captivate)
        damage: 0
        defense: intellect
        area: short
        centred: true
        against: [npc and speaking, not deafened]
        effects:
          condition: stunned
          rounds: fight
          until: attacked
          concentration: true
          triggers:
            - {name: loss of attention, when: is attacked,
               effects: {to: allies, range: long, remove: stunned}}
Careful Shot:
  worth: 3
  moves:
    - {with: ranged weapon, name: Careful Shot, stat: intellect, cost: $effort*2+1, effort: $effort,
       extra_damage: $effort*3}
    - {with: ranged weapon, name: Careful Shot (lined up), while: lined up, stat: speed, or_stat: intellect,
       cost: $effort*2+1, effort: $effort, extra_damage: $effort*5}
  sheet: {abilities: [{name: careful aim, effects: {buff: lined up, until: acts, rounds: 2}}]}
Cast Illusion: {unmodelled: [""]}
Charm Machine:
  worth: 1
  sheet:
    abilities:
      - cost: 2
        damage: 0
        defense: intellect
        against: [machine and mindless, not its won over]
        effects:
          - {curse: won over}
          - to: self
            buff: liked by a machine
            triggers:
              - {name: the machine balks, when: would be hit, against: its won over,
                 effects: {chance: 50, cancel: true}}
  unmodelled: ["charming a foe's gun, bomb or other device"]
Closed Loop Body: {worth: 2, sheet: {immune: [gas, suffocating, weather]}}
Coaxing Power:
  # A level more is a step on every task and a point of damage.
  worth: 1
  sheet:
    abilities:
      - {cost: 2, range: immediate, against: machine and npc,
         effects: {buff: tuned up, eases: {all tasks: 1}, extra_damage: 1}}
  unmodelled: [its use on a device that is no creature]
Cold Burst:
  worth: 5
  sheet:
    attacks:
      - &burst {cost: 5, stat: intellect, damage: 5, type: cold, area: short, centred: true}
    abilities:
      - {<<: *burst, name: Cold Burst (harder), cost: $effort*2+6, effort: $effort, damage: $effort*2+5,
         miss_damage: $effort}
      - <<: *burst
        name: Cold Burst (blinding)
        cost: 8
        effort: 1
        effects: {against: not eyeless, defense: speed, curse: frost-blind, hinders: {attacks: 2, speed defense: 2}}
Colossal:
  worth: 4
  requires: [Enlarge]
  sheet:
    abilities:
      - cost: 8
        stat: might
        timing: last
        while: not enlarged
        effects:
          - buff: enlarged
            edge: {might: 2}
            extra_damage: 7
            only: unarmed
            grants: huge
            triggers:
              - {name: colossal size, when: rests, cost: 8, stat: might, effects: {buff: kept large, rounds: 1}}
              - {name: end of colossal size, when: rests, while: not kept large,
                 effects: {to: self, remove: enlarged}}
              - name: colossal fall
                when: is afflicted
                while: [prone, not getting up]
                effects:
                  {to: self, damage: moderate wound, curse: getting up, bars: [attacks, abilities, cyphers],
                   movement: none, until: acts}
          - {buff: colossal, hinders: {dodge: 10}, counts: {against: not huge}, lasts_while: enlarged}
          - &bulk {buff: bulky, ignores: moderate, until: used, stacks: 3, lasts_while: enlarged}
          - *bulk
          - *bulk
          - &mass {buff: massive, ignores: major, until: used, stacks: 2, lasts_while: enlarged}
          - *mass
      - {name: colossal sweep, weight: light, damage: 9, kind: crushing, held: false, stat: might, area: true,
         friendly_fire: true, while: colossal}
Combat Enhancement:
  # Effort that eases the roll does all that Effort on the least number would.
  worth: 3
  sheet: {rerolls: [{tasks: initiative, becomes: {1: 15, 3: 18}, cost: 2, stat: speed, or_stat: intellect}]}
Combat Prowess: {worth: 5, options: reach, bonuses: [{to: [$choice weapon, $choice unarmed], extra_damage: 1}]}
Command Metal:
  worth: 5
  sheet:
    attacks: [{damage: 7, tags: metal, range: short, stat: intellect, cost: 5}]
    abilities:
      - {name: Command Metal (wreck a weapon), cost: 5, damage: 0, range: short, eased: 2, timing: last,
         against: armed, effects: {ruin: weapon}}
  unmodelled: [the need for metal at hand, reshaping things to bar a way]
Communication:
Compile Robotic Offense:
  worth: 1
  sheet:
    conditions:
      - {buff: wise to robots, eases: {attacks: 1}, asset: true, counts: {while: acting last, against: machine}}
Concealed Carry:
Concussive Force:
  worth: 4
  sheet:
    attacks:
      - {cost: 7, stat: intellect, damage: 5, miss_damage: 1, type: force, range: long, area: short,
         friendly_fire: true, catches_user: true}
Confusion Ray:
  worth: 3
  sheet:
    abilities:
      - {cost: 2, damage: 1, ignores_armor: true, type: psychic, defense: intellect, range: short, effects: dazed}
Conjure Supernatural Creature:
  # The cost has the level of Effort that makes the creature obey.
  worth: 4
  sheet:
    abilities:
      - name: Conjure Supernatural Creature (demon)
        cost: 10
        effort: 1
        effects:
          summon: {name: Conjured demon, level: 5, health: 25, damage: 6, flying: true, nature: [supernatural, demon]}
      - name: Conjure Supernatural Creature (earth)
        cost: 10
        effort: 1
        effects: {summon: {name: Conjured earth elemental, level: 5, health: 25, armor: 3, nature: supernatural}}
  unmodelled: [calling it without the Effort that makes it obey, angels and the other elementals]
Connected:
Connected Knowledge:
Constrict:
  worth: 3
  requires: [Beast Form]
  moves:
    - {with: beast medium, timing: last, extra_damage: -2, effects: {condition: held, hinders: {all tasks: 1}}}
  sheet:
    abilities:
      - {name: Constrict (squeeze), damage: 0, stat: might, power: false, automatic: true, while: in beast form,
         against: in its grip, effects: {damage: 5}}
Control Electric Device:
  # Effort that eases the roll does all that Effort on the least number would.
  worth: 1
  sheet:
    abilities:
      - &seize {cost: 2, damage: 0, range: long, defense: intellect, against: machine and mindless,
         effects: {condition: controlled, rounds: 1}}
      - <<: *seize
        name: Control Electric Device (disrupt)
        effects:
          - {condition: stunned, rounds: fight}
          - {to: foes, around_target: true, defense: speed, damage: 1, type: electricity}
    rerolls: [{tasks: [control electric device, control electric device (disrupt)], becomes: {1: 12, 3: 15}}]
  unmodelled: ["its use on a foe's gun or another device that is no creature"]
Control the Savage:
  # In a fight, a beast is calm only when Soothe the Savage has stilled it.
  worth: 2
  sheet:
    abilities:
      - {cost: 6, damage: 0, range: short, defense: intellect, against: [beast and its stunned, animal and its stunned],
         effects: [{remove: stunned}, {condition: controlled, rounds: fight, concentration: true}]}
Controlled Change:
  # A fight that is not in sunlight is at night. The first try is then as free as the others.
  worth: 2
  requires: [Beast Form]
  sheet: {triggers: [{when: fight starts, while: not in sunlight, effects: {buff: straining to change}}]}
Convenient Device:
  worth: 2
  sheet:
    abilities:
      - {cost: 3, range: immediate, effects: {dispel: afflictions, at_most: 1, of_level: 3}}
      - {name: Convenient Device (level 5), cost: 5, range: immediate,
         effects: {dispel: afflictions, at_most: 1, of_level: 5}}
      - {name: Convenient Device (level 7), cost: 7, range: immediate,
         effects: {dispel: afflictions, at_most: 1, of_level: 7}}
      - {name: Convenient Device (level 10), cost: 10, range: immediate,
         effects: {dispel: afflictions, at_most: 1, of_level: 10}}
Cool Water:
Craft Device:
  # It is built, and paid for, before the day's fights.
  worth: 4
  casts: {1: {low: 0}, 3: {low: 0, medium: 0}, 6: {low: 0, medium: 0, advanced: 0}}
  casting: {depletion: 1 in d6}
Craft Metal:
Cybernetic Alacrity:
  # Of its two gifts, only the Effort means anything on such a task.
  worth: 1
  sheet:
    conditions:
      - buff: wired for speed
        bonus_effort: {speed tasks: 1}
        counts: {tasks: [initiative, escaping, guarding, running, stealth, balancing, lockpicking, piloting]}
Cypher Use: {worth: 2, repeats: true, extra_cyphers: 1}
