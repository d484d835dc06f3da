Adhesion Bomb:
  kind: manifest
  power: [medium]
  worth: 3
  # With no level of its own, each try at breaking free calls for its user's roll.
  level: null
  damage: 0
  range: short
  area: true
  friendly_fire: true
  catches_user: true
  effects:
    curse: stuck in goo
    movement: none
    escape: might
    escape_takes_action: true
    triggers:
      - {name: burning goo, when: is damaged, only: fire,
         effects: [{to: self, remove: stuck in goo}, {to: self, damage: 4, type: fire}]}
Amazing Effort:
  kind: standard
  free: true
  shares: amazing effort
  effects:
    - {buff: hitting all out, extra_damage: 4, until: attacks}
    - {buff: hitting one all out, extra_damage: 2, only: single target, until: attacks}
  sheet:
    rerolls:
      - {name: Amazing Effort (on a roll), eased: 2, same_die: true, optional: true, shares: amazing effort, uses: 1,
         per: never}
  unmodelled: [putting it on damage once the hit is seen]
Amazing Feat:
  kind: power boost
  unmodelled: [""]
Area Boost:
  kind: power boost
  free: true
  effects: {buff: boosted in area, until: acts}
  moves:
    - {name: widened, with: [single power, unarmed], every: true, while: boosted in area, area: true,
       friendly_fire: true}
  unmodelled: [it widens only a plain attack power or an unarmed blow, no area grows]
