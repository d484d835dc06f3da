# Shows: darkness, surprise, cover, bad ground, venom, a web, a group attack.
name: Ambush in the spider den
description: Gloom, surprise and venom. Try a lantern, with --set environment.light=normal.
environment: {light: dim}
map:
  zones:
    tunnel: {}
    den: {terrain: difficult}
    ledge: {cover: true, elevation: 1}
  links:
    - [tunnel, den, immediate]
    - [den, ledge, short, {terrain: rough}]
teams:
  party:
    zone: tunnel
    members:
      - name: Delver
        count: 2
        might: 14
        speed: 12
        intellect: 8
        armor: light
        shield: true
        unaware: true
        attacks: [{name: axe, weight: medium}]
      - name: Scout
        count: 2
        might: 10
        speed: 15
        intellect: 9
        armor: light
        unaware: on guard
        skills: {speed defense: trained, initiative: trained}
        attacks: [{name: bow, weight: medium, range: long}]
  foes:
    zone: den
    on_defeat: captured
    members:
      - name: Brood mother
        level: 5
        health: 24
        zone: ledge
        temperament: beast
        senses: dark sight
        attacks:
          - {name: web, damage: 0, range: short, recharge: 2, effects: {condition: held, level: 4}}
          - name: bite
            damage: 6
            effects: {name: venom, defense: might, damage: 3, type: speed, tags: poison}
      - name: Spiderling
        count: 6
        level: 2
        temperament: beast
        senses: dark sight
        conditions: hidden
        attacks:
          - {name: swarm, group: 3, level: 4, damage: 6}
          - {name: nip, damage: 2}
