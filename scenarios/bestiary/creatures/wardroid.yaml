name: Wardroid
x-kind: creature
level: 6
health: 30
damage: 8
armor: 3
levels: {attack: 7}
regeneration: 1
nature: [machine]
attacks:
  - {name: lasers, range: long, type: energy, targets: 3}  # the source gives no range for these or the stun beam
abilities:
  - {name: gas, while: [gas model], damage: 5, type: poison, area: true, centred: true, friendly_fire: true}
  - {name: grenade, while: [grenade model], damage: 5, range: long, area: true, friendly_fire: true}
  - {name: stun beam, while: [stun model], range: long, effects: stunned}
  - {name: piercing shot, while: [piercing model], damage: 6, range: long, ignores_armor: true, power: false}
  - {name: acid spray, while: [acid model], damage: 5, type: acid, area: true, centred: true, friendly_fire: true}
triggers:
  - name: loadout
    when: fight starts
    effects:
      one_of:
        - {buff: gas model}
        - {buff: grenade model}
        - {buff: stun model}
        - {buff: jammer model}
        - {buff: piercing model}
        - {buff: acid model}
unmodelled:
  - the field with which one in six shuts down machines
  - its gas and stun beam sparing machines
x-variants:
  gas:
    abilities:
      - {name: gas, damage: 5, type: poison, area: true, centred: true, friendly_fire: true}
    triggers: null
    unmodelled: [its gas sparing machines]
  grenades:
    abilities:
      - {name: grenade, damage: 5, range: long, area: true, friendly_fire: true}
    triggers: null
    unmodelled: null
  stun beam:
    abilities:
      - {name: stun beam, range: long, effects: stunned}
    triggers: null
    unmodelled: [its stun beam sparing machines]
  jammer:
    abilities: null
    triggers: null
    unmodelled: [the field with which it shuts down machines]
  piercing:
    abilities:
      - {name: piercing shot, damage: 6, range: long, ignores_armor: true, power: false}
    triggers: null
    unmodelled: null
  acid:
    abilities:
      - {name: acid spray, damage: 5, type: acid, area: true, centred: true, friendly_fire: true}
    triggers: null
    unmodelled: null
  flying: {flying: true}
