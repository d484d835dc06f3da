# Shows: phases, summoning, an aura, drain, fear, mind control, flight, immunities, an area with a recharge.
name: The king who will not die
description: A boss with three phases. How often does the party see the last?
teams:
  party:
    members:
      - name: Champion
        count: 2
        tier: 4
        might: 26
        speed: 16
        intellect: 10
        edge: {might: 4, speed: 2}
        armor: heavy
        armor_practice: 2
        skills: {heavy weapons: trained, speed defense: trained}
        attacks:
          - {name: blessed blade, weight: heavy, tags: holy}
          - {name: javelin, weight: medium, range: short}
      - name: Magus
        count: 2
        tier: 4
        might: 13
        speed: 14
        intellect: 25
        edge: {intellect: 5, speed: 1}
        armor: 1
        skills: {intellect defense: trained, flame: trained}
        attacks: [{name: flame, damage: 5, type: fire, range: long, stat: intellect, cost: 1}]
  foes:
    members:
      - name: Lich
        level: 7
        health: 48
        armor: 2
        immune: [poison, disease, frightened]
        vulnerable: {holy: 2}
        attacks:
          - {name: grave wind, damage: 5, type: cold, range: short, area: true, miss_damage: 2, recharge: 2}
          - {name: withering touch, damage: 7, drain: true}
          - {name: bone dart, damage: 5, range: long}
        triggers:
          - name: raise the guard
            when: is wounded
            at_health: 75%
            effects: {summon: {name: Skeleton, level: 3, health: 9, resist: [stabbing], temperament: mindless}, count: 2}
        phases:
          - name: crowned in dread
            at_health: 50%
            effects: {to: foes, range: short, defense: intellect, condition: frightened, rounds: 1}
            auras: {name: chill, effects: {damage: 1, type: ambient, tags: cold}}
          - name: bodiless
            health: 24
            armor: 0
            flying: true
            resist: [physical]
            auras: []
            triggers: []
            attacks:
              - name: dominate
                damage: 0
                range: short
                defense: intellect
                recharge: 1
                effects: {condition: controlled, rounds: 2, escape: intellect}
              - {name: wail, damage: 6, type: intellect, defense: intellect, range: short}
