Water Breathing:
  kind: manifest
  power: [low]
  worth: 1
  shares: water breathing
  effects:
    <<: &gills
      buff: breathing water
      triggers:
        - {name: breathe water, when: is afflicted, while: suffocating and in water,
           effects: {to: self, remove: suffocating}}
      then: {against: in water, remove: suffocating}
    injury: true
  sheet:
    abilities:
      - {name: Water Breathing (shared), shares: water breathing, uses: 1, per: never,
         effects: {<<: *gills, to: allies, targets: 6}}
Weapon Augmentation:
  kind: manifest
  power: [low]
  worth: 5
  effects: {buff: augmented in arms, extra_damage: 2}
  options:
    weapon: {effects: {only: weapon}}
    unarmed: {effects: {only: unarmed}}
  unmodelled: [it works for each of its user's weapons, the damage has no element]
Wound Recovery:
  kind: standard
  free: true
  shares: wound recovery
  effects: {mend: moderate}
  sheet:
    abilities:
      - {<<: &once {free: true, shares: wound recovery, uses: 1, per: never},
         name: Wound Recovery (two minor), effects: {mend: minor, count: 2}}
      - {<<: *once, name: Wound Recovery (major), while: a major wound, effects: {soothe: major}}
Wounded Desperation:
  kind: standard
  free: true
  while: impaired
  effects: {buff: desperate, eases: {attacks: 1}, asset: true, extra_damage: 5, until: attacks}
