name: Giant
description: One huge foe against a seasoned party with Effort to spend.
teams:
  party:
    - {name: Knight, count: 2, tier: 3, might: 23, speed: 14, intellect: 9, edge: {might: 3, speed: 1}, armor: heavy, armor_practice: 2, skills: {heavy weapons: trained}, attacks: {weight: heavy}}
    - {name: Ranger, tier: 3, might: 13, speed: 22, intellect: 10, edge: {speed: 3}, armor: 1, skills: {speed defense: trained}, attacks: {weight: medium, range: long}}
  foes:
    members:
      - {name: Giant, level: 7, health: 45, armor: 3, levels: {speed defense: 6}, attacks: {name: club, damage: 12, targets: 2}}
