# Shows: several attacks, a grab, ongoing damage, regeneration, a body part, a drop.
name: The troll under the bridge
description: A grip, regeneration and a long fall. How much does the fire matter?
map:
  zones:
    road: {}
    bridge: {drop: 6 m, drop_to: river}
    river: {water: deep}
  links:
    - [road, bridge, short]
    - [river, road, short]
teams:
  party:
    zone: road
    members:
      - name: Hedda
        tier: 2
        might: 20
        speed: 12
        intellect: 8
        edge: {might: 3}
        armor: medium
        skills: {heavy weapons: trained, might defense: trained}
        attacks: [{name: maul, weight: heavy, kind: crushing}]
      - name: Corin
        tier: 2
        might: 14
        speed: 16
        intellect: 8
        edge: {speed: 2}
        armor: 1
        shield: true
        skills: {speed defense: trained}
        attacks: [{name: sabre, weight: medium, stat: speed}]
      - name: Sefa
        tier: 2
        might: 10
        speed: 11
        intellect: 19
        edge: {intellect: 3}
        armor: 1
        attacks:
          # Try --set party.Sefa.attacks.bolt.type=cold
          - {name: bolt, damage: 4, type: fire, range: short, stat: intellect, cost: 1}
          - {name: knife, weight: light}
  foes:
    zone: bridge
    members:
      - name: Troll
        level: 6
        health: 30
        armor: 1
        levels: {speed defense: 5}
        regeneration: {points: 3, unless: [fire, acid]}
        parts: [{name: arm, effects: {remove: grip}}]
        attacks:
          - name: claw
            damage: 6
            also: backhand
            effects: {defense: might, condition: held, each_round: {name: crushing, damage: 4}}
          - {name: backhand, damage: 3, level: 4, effects: {defense: might, knock_back: true}}
