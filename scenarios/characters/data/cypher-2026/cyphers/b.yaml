Berserk:
  kind: standard
  free: true
  shares: berserk
  effects: {buff: berserk in Might, edge: {might: 1}, bars: intellect}
  sheet:
    abilities:
      - {name: Berserk (Speed), free: true, shares: berserk, uses: 1, per: never,
         effects: {buff: berserk in Speed, edge: {speed: 1}, bars: intellect}}
      - {name: Berserk (calming down), free: true, while: &berserk [berserk in Might, berserk in Speed],
         effects: {remove: *berserk}}
Best Tool:
  kind: standard
  sheet:
    rerolls:
      - {tasks: [healing, smashing, lockpicking, repairing], eased: 2,
         same_die: true, optional: true, uses: 1, per: never}
Bleed:
  kind: standard
  sheet:
    triggers:
      - <<: &cut {when: hits, only: physical, against: not down, optional: true, shares: bleed, uses: 1, per: never}
        effects:
          - &wound {curse: bleeding freely, escape_takes_action: true, until: healed}
          - &watch
            buff: drawing blood
            rounds: 1
            afterwards:
              - &loss {to: foes, range: very long, against: its bleeding freely, damage: 3, ignores_armor: true}
              - {to: foes, range: very long, against: its bleeding freely, remove: bleeding freely}
      - <<: *cut
        name: Bleed (for longer)
        cost: $effort*2+1
        stat: might
        or_stat: speed
        effects:
          - *wound
          - {<<: *watch, rounds: $effort+1, triggers: [{name: loss of blood, when: turn starts, effects: *loss}]}
Burst Boost:
  kind: power boost
  free: true
  effects: {buff: boosted to burst, eases: {attacks: 1}, asset: true, counts: {only: area}, until: acts}
  moves:
    - {name: bursting, with: ranged single, every: true, while: boosted to burst, range: immediate, area: true,
       friendly_fire: true}
  unmodelled: [it works only on a plain attack power or a ranged weapon, it bursts around a foe in reach]
Burst of Speed:
  kind: standard
  free: true
  shares: burst of speed
  effects: {move: toward foes}
  sheet:
    abilities:
      - {<<: &once {free: true, shares: burst of speed, uses: 1, per: never},
         name: Burst of Speed (away), effects: {move: away from foes}}
      - <<: *once
        name: Burst of Speed (far)
        effects: [{move: toward foes, distance: long}, &spent {buff: out of breath, hinders: {all tasks: 1}, rounds: 1}]
      - {<<: *once, name: Burst of Speed (far away), effects: [{move: away from foes, distance: long}, *spent]}
