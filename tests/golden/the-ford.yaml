name: The ford
rules: cypher-2026
genre: heroic
map:
  zones: {bank: {}, ford: {}, reeds: {}}
  links: [[bank, ford, short], [ford, reeds, short]]
teams:
  party:
    agent: {name: basic, defend: block}
    zone: bank
    members:
      - name: Brand
        might: 16
        speed: 10
        intellect: 8
        effort: 1
        edge: {might: 1}
        wounds: {minor: 4, moderate: 3, major: 3}
        armor: medium
        shield: true
        attacks: [{name: maul, weight: heavy}]
      - name: Kara
        might: 10
        speed: 14
        intellect: 4
        effort: 2
        wounds: {minor: 3, moderate: 3, major: 3}
        skills: {dodge: trained}
        attacks: [{name: knife, weight: light}, {name: bow, weight: medium, range: long}]
  foes:
    agent: basic
    zone: ford
    members:
      - {name: Troll, level: 5, health: 24, attacks: [{name: claw, damage: moderate wound}]}
      - {name: Rat, level: 2, count: 2}
      - name: Wisp
        level: 3
        zone: reeds
        attacks: [{name: glare, damage: 5, type: intellect, range: long, defense: intellect}]
