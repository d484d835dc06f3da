Radiohead:
Ranged Healer:
  worth: 3
  improves:
    - {ability: [Healing Beacon, Healing Shield], in: abilities, set: {range: long}}
    - {ability: [Healing Hand, Greater Healing Hand, Resuscitate, Alleviate Malady], in: abilities, set: {range: short}}
    - {ability: all, where: {against: its beacon, soothe: any}, set: {range: long}}
    - {ability: [Easing the Pain, Font of Healing, Font of Recovery], in: auras, set: {range: short}}
    - {ability: Easing the Pain, where: {lasts_while: near}, set: {lasts_while: within short range}}
    - {ability: [Font of Healing, Font of Recovery], where: {lasts_while: near}, add: {lasts_while: within short range}}
Rapid Attack: {worth: 5, moves: [{with: main, cost: 3, stat: speed, free: true}]}
Reading the Room:
Rebuke Evil:
  worth: 3
  sheet:
    abilities:
      - &rebuke {cost: 4, damage: 0, range: short, defense: intellect, timing: last, against: [undead, demon],
        effects: {condition: controlled, rounds: fight}}
      - {<<: *rebuke, name: Rebuke Evil (several), cost: $effort*2+5, effort: $effort, targets: $effort+1,
        shared_effort: true}
Recompile Machine:
  worth: 2
  sheet:
    abilities:
      - &brick {cost: 8, damage: 0, range: long, defense: intellect, timing: last, against: machine and npc,
        up_to_level: 4, effort_raises_level: true, effects: &bricked {to: target, leave: yields}}
      - {<<: *brick, name: Recompile Machine (reboot),
        effects: {condition: stunned, rounds: 3, afterwards: {condition: controlled, rounds: fight}}}
      - {<<: *brick, name: Recompile Machine (explode),
        effects: [*bricked, {to: everyone, around_target: true, defense: speed, damage: 4}]}
Recover Faster:
  worth: 1
  sheet:
    triggers:
      - &away {when: rallies, optional: true, once_a_round: true, shares: rallied move,
        effects: {to: self, move: away from foes}}
      - {<<: *away, name: Recover Faster (close in), effects: {to: self, move: toward foes}}
Redline Maneuver:
Regenerative Healing:
  # The worse wounds come first, so that only one heals in a round.
  worth: 5
  sheet:
    triggers:
      - name: slow regeneration
        when: turn starts
        while: [a major wound, not a moderate wound, not a minor wound, not knitting]
        cost: 5
        stat: might
        optional: true
        effects: {buff: knitting, rounds: minute, afterwards: {mend: major}}
      - {name: deep regeneration, when: turn starts, while: [a moderate wound, not a minor wound], cost: 2, stat: might,
        optional: true, effects: {mend: moderate}}
      - {when: turn starts, effects: {mend: minor}}
      - name: regeneration from death
        when: dies
        while: dead
        cost: 5
        stat: might
        optional: true
        effects: [{mend: major, raises: true}, {to: self, condition: asleep, rounds: minute, until: never}]
Reload:  # nobody runs out of ammunition
Rend Metal:
  # Most gear is of level 4, so a foe's weapon takes a level of Effort.
  worth: 3
  sheet:
    abilities:
      - &burst {cost: 3, damage: 3, tags: metal, range: short, area: true, friendly_fire: true}
      - {<<: *burst, name: Rend Metal (something stronger), cost: 6, effort: 1, damage: 4}
      - &weapon {name: Rend Metal (a weapon), cost: 6, effort: 1, damage: 0, range: short, eased: 2,
        against: seen and armed, effects: {ruin: weapon}}
      - {<<: *weapon, name: Rend Metal (a weapon to shrapnel),
        effects: [{ruin: weapon}, {to: everyone, around_target: true, defense: speed, damage: 4, tags: metal}]}
  unmodelled: [there is always metal at hand, rending the map's objects or any above level 4]
Repair Flesh:
  worth: 3
  sheet:
    abilities:
      - {cost: 3, range: immediate, against: [living, undead, not unhurt], effects: {soothe: major}}
      - {name: Repair Flesh (for a recovery), cost: 3, range: immediate, against: not npc,
        effects: {buff: tended, recovery: 2, until: rests, injury: true}}
Repel Metal:
  worth: 3
  sheet: {conditions: [{buff: repelling metal, eases: {block: 1, dodge: 1}, asset: true, counts: {only: metal}}]}
Reshape:
  worth: 1
  weapons: [{name: crude sword, weight: medium, kind: slashing, while: holding a crude sword}]
  sheet: {abilities: [{cost: 5, effects: {buff: holding a crude sword, remove: disarmed}}]}
  unmodelled: [it makes only a crude sword and never opens or seals a way]
Resilience: {worth: 4, wounds: {moderate: 1}}
Resist the Elements:
  worth: 2
  options: [fire, cold, electricity, acid, sonic, radiation, necrotic, force, light, energy]
  sheet: {conditions: [{buff: proof against $choice, lessens: 1, only: $choice}]}
Resist the Storm:
  worth: 1
  repeats: 2
  options: [electricity, sonic]
  sheet: {conditions: [{buff: storm-proof against $choice, lessens: 1, only: $choice}]}
Resonant Palm:
  worth: 1
  moves:
    - with: unarmed
      cost: 7
      stat: speed
      timing: last
      extra_damage: -2
      effects: [&unlink {to: everyone, range: very long, against: its linked, remove: linked}, {curse: linked}]
    - {name: Resonant Palm (from afar), with: unarmed, range: very long, timing: usual, eased: 1, ignores_cover: true,
      against: its linked, effects: {remove: linked}}
  sheet:
    triggers: [{name: broken link, when: misses, against: [its linked, not near], effects: {remove: linked}}]
    abilities:
      - {name: Resonant Palm (an ally), cost: 7, stat: speed, timing: last, range: immediate, against: not itself,
        effects: [*unlink, {buff: linked, injury: true}]}
      - &take {name: take on a major wound, range: very long, against: its linked and a major wound,
        effects: [{mend: major, remove: linked}, {to: self, damage: major wound}]}
      - {<<: *take, name: take on a moderate wound, against: its linked and a moderate wound,
        effects: [{mend: moderate, remove: linked}, {to: self, damage: moderate wound}]}
  unmodelled: [using an ability through the link, a wound that it takes on may be lessened]
Resuscitate:
  worth: 4
  sheet:
    abilities:
      - cost: 5
        cost_rises: 3
        range: immediate
        against: not unhurt
        # The worst wound. The least comes first, so that only one kind is healed.
        effects:
          - {against: [not npc, not a moderate wound, not a major wound], mend: minor, count: 3}
          - {against: [a moderate wound, not a major wound], mend: moderate}
          - {against: a major wound, mend: major}
          - {while: racing the clock, against: [dead, not npc], mend: major, raises: true,
            task: {stat: intellect, difficulty: 6, skill: healing}}
          - {while: racing the clock, against: down and npc, heal: 1, raises: true}
    triggers: [{name: sense of urgency, when: ally falls, effects: {to: self, buff: racing the clock, rounds: minute}}]
Retainer:
  worth: 3
  sheet:
    followers: [{name: Retainer, level: $growth+2, conditions: [{buff: attending}]}]
    triggers:
      - name: call on the retainer
        when: would be hit
        only: single target
        while: by attending
        cost: 2
        once_a_round: true
        optional: true
        effects:
          - cancel
          - {to: followers, against: attending, damage: as dealt}
          - {to: followers, against: attending, damage: minor wound}
Retaliatory Swipe:
  worth: 4
  sheet:
    triggers:
      - when: is hit
        only: melee
        range: immediate
        once_a_round: true
        optional: true
        cost: 3
        stat: speed
        effects:
          - {curse: open to a swipe, rounds: 1, until: attacked}
          - {buff: swiping back, extra_attack: true, counts: {only: melee, against: its open to a swipe}}
Retribution:
  worth: 4
  sheet:
    attacks: [{damage: {1: 3, 3: 5}, tags: holy, range: short, stat: intellect, cost: 1, timing: last, against: seen}]
Return to Sender:
  worth: 4
  sheet:
    triggers:
      - &riposte
        when: is missed
        only: melee
        unless: [against might, against intellect]
        range: immediate
        once_a_round: true
        shares: riposte
        optional: true
        cost: 3
        stat: speed
        effects:
          - {curse: open to a riposte, rounds: 1, until: attacked}
          - {buff: riposting, extra_attack: true, counts: {only: melee, against: its open to a riposte}}
      - {<<: *riposte, name: Return to Sender (after a block), when: blocks}
Reveal Illusion:
Rewind Time:
  worth: 2
  sheet: {rerolls: [{tasks: [attacks, defense], cost: 5, uses: 1, per: rest}]}
  unmodelled: [it only gives a second try at one of its own attacks or defenses]
Righteous Cloak:
  worth: 5
  sheet:
    triggers:
      - when: fight starts
        cost: 4
        effects:
          - {buff: righteous}
          - {to: self, while: in gloom, zone: righteous light, area: short, light: bright, follows: true}
      - {name: righteous glare, when: is attacked, only: melee, while: righteous, effects: {damage: 4, tags: holy}}
Rising Courage:
  # Before initiative is rolled, it is used on itself.
  worth: 1
  sheet:
    abilities:
      - {cost: 2, free: true, range: immediate, against: not emboldened,
        effects: &bold {buff: emboldened, eases: {intellect defense: 1}, asset: true, until: used}}
    triggers:
      - {name: Rising Courage (at the start), when: fight starts, cost: 2, optional: true,
        effects: [*bold, {buff: eager, eases: {initiative: 1}, asset: true, until: used}]}
Rival Talent:
  worth: 2
  sheet: {conditions: [{buff: knowing a rival, eases: {all tasks: 1}, counts: {against: its rival}}]}
  if:
    - wields: melee slashing
      then: {sheet: {triggers: [&notice {when: is attacked, only: slashing, unless: ranged,
        against: [armed, not its rival], effects: {curse: rival}}]}}
    - {wields: melee stabbing, then: {sheet: {triggers: [{<<: *notice, only: stabbing}]}}}
    - {wields: melee crushing, then: {sheet: {triggers: [{<<: *notice, only: crushing}]}}}
    - {wields: ranged, then: {sheet: {triggers: [{<<: *notice, only: projectile, unless: melee}]}}}
  unmodelled: [a rival is noticed only once it attacks the PC, any weapon that wounds in the same way counts]
Roguish Smile:
  unmodelled: [""]
Rolling Stone:
  worth: 4
  sheet:
    abilities:
      - &roll {cost: 5, stat: might, only_stat: true, damage: 6, kind: crushing, targets: 3, timing: last}
      - {<<: *roll, name: Rolling Stone (from afar), charge: long}
  unmodelled: [the three foes must all be where it stops]
Romantic Flair:
