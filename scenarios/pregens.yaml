# The PCs behind --party, dealt out in this order. Each has its type's pools from the Cypher System Reference
# Document with the 6 free points spent, and takes the type's armor, attack and defense abilities when offered.
unmodelled:
  - descriptors, foci, cyphers and most type abilities (real PCs are stronger, and more so at high tiers)
roles:
  - sheet:
      name: Warrior
      might: 14
      speed: 12
      intellect: 8
      edge: {might: 1}
      armor: medium
      armor_practice: 1
      attacks: [{name: greatsword, weight: heavy}, {name: bow, weight: medium, range: long}]
    pools each tier: {might: 3, speed: 1}
    edge in turn: [speed, might]
    from tier:
      2: {skills: {heavy weapons: trained, speed defense: trained}}
      3: {armor_practice: 2}
      5: {armor: heavy, armor_practice: 3, skills: {heavy weapons: specialized, speed defense: specialized}}
  - sheet:
      name: Explorer
      might: 13
      speed: 12
      intellect: 9
      edge: {might: 1}
      armor: light
      armor_practice: 1
      shield: true
      attacks: [{name: sword, weight: medium}, {name: javelin, weight: medium, range: short}]
    pools each tier: {might: 2, speed: 2}
    edge in turn: [speed, might]
    from tier:
      2: {skills: {speed defense: trained}}
      3: {armor: medium, armor_practice: 2, skills: {medium weapons: trained, speed defense: trained}}
      5: {skills: {medium weapons: trained, speed defense: specialized}}
      6: {skills: {medium weapons: specialized, speed defense: specialized}}
  - sheet:
      name: Adept
      might: 9
      speed: 10
      intellect: 15
      edge: {intellect: 1}
      armor: 1  # a ward, which is not worn and so costs no Effort
      attacks:
        - {name: onslaught, damage: 4, range: short, stat: intellect, cost: 1}
        - {name: knife, weight: light}
    pools each tier: {might: 1, speed: 1, intellect: 2}
    edge in turn: [intellect, intellect, speed]
    from tier:
      2: {skills: {onslaught: trained}}
      5: {skills: {onslaught: specialized}}
  - sheet:
      name: Speaker
      might: 10
      speed: 12
      intellect: 12
      edge: {intellect: 1}
      armor: light
      attacks: [{name: rapier, weight: light, stat: speed}, {name: darts, weight: light, range: short}]
    pools each tier: {might: 1, speed: 2, intellect: 1}
    edge in turn: [speed, speed, intellect]
    from tier:
      2: {armor_practice: 1, skills: {speed defense: trained}}
      5: {armor: medium, armor_practice: 2, skills: {light weapons: trained, speed defense: trained}}
