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
  foes:
    members:
      - name: Warden
        level: 6
        health: 30
        armor: 2
        attacks: [{name: clapper, damage: 8, strikes: 2, kind: crushing}]
        phases:
          - name: cracked
            health: 20
            armor: 1
            effects: {name: death knell, to: foes, range: short, defense: might, condition: dazed}
            attacks: [{name: shards, damage: 7, targets: 2, range: short}]
