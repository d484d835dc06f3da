name: Horde
description: Many weak and mindless foes, and one blast to spend on them.
rules: cypher-2026
teams:
  party:
    - {name: Guard, count: 2, might: 14, speed: 12, intellect: 8, edge: {might: 1}, wounds: {minor: 5, moderate: 4}, armor: light, shield: true, attacks: {weight: medium}}
    - name: Mage
      might: 9
      speed: 10
      intellect: 17
      edge: {intellect: 1}
      wounds: {minor: 4}
      attacks: {name: bolt, damage: 4, range: short, stat: intellect, cost: 1}
      abilities: {name: burst, damage: 3, range: short, area: true, cost: 5}
  foes:
    members: [{name: Husk, count: 16, level: 3, health: 14, damage: minor wound, temperament: mindless}]
