name: Giant
description: One huge foe, whose blows are major wounds, against a seasoned party with Effort to spend.
rules: cypher-2026
teams:
  party:
    - {name: Knight, count: 2, tier: 3, might: 23, speed: 14, intellect: 9, edge: {might: 3}, wounds: {minor: 6, moderate: 4}, armor: heavy, skills: {heavy weapons: trained}, attacks: {weight: heavy}}
    - {name: Ranger, tier: 3, might: 13, speed: 22, intellect: 10, edge: {speed: 3}, wounds: {minor: 5, moderate: 4}, skills: {dodge: trained}, attacks: {weight: medium, range: long}}
  foes:
    members:
      - {name: Giant, level: 7, health: 64, armor: 3, levels: {speed defense: 6}, attacks: {name: club, damage: major wound, targets: 2}}
