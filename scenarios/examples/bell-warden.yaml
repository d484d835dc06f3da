# Shows: a boss in two phases, to be tuned with `affray balance`.
name: The bell warden
description: A boss in two phases. How much health makes it tense but rarely lethal?
teams:
  party:
    members:
      - name: Vanguard
        count: 2
        tier: 2
        might: 18
        speed: 12
        intellect: 9
        edge: {might: 2, speed: 1}
        armor: medium
        armor_practice: 1
        attacks: [{name: hammer, weight: heavy}]
      - name: Skirmisher
        count: 2
        tier: 2
        might: 11
        speed: 17
        intellect: 11
        edge: {speed: 2}
        armor: light
        skills: {speed defense: trained}
        attacks: [{name: crossbow, weight: medium, range: long}]
      - name: Sexton
        tier: 2
        might: 8
        speed: 9
        intellect: 19
        edge: {intellect: 2}
        attacks: [{name: hex, damage: 4, range: short, stat: intellect, cost: 1}]
  foes:
    members:
      - name: Warden
        level: 6
        health: 50
        armor: 2
        attacks: [{name: clapper, damage: 6, strikes: 2, kind: crushing}]
        phases:
          - name: cracked
            health: 15
            armor: 1
            effects: {name: death knell, to: foes, range: short, defense: might, condition: dazed}
            attacks: [{name: shards, damage: 4, targets: 2, range: short}]
