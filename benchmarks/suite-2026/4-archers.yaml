name: Archers
description: Bowmen in cover across open ground, with a rock on the way.
rules: cypher-2026
map:
  zones: {road: {}, rock: {cover: true}, ridge: {cover: true, elevation: 1}}
  links: [[road, rock, short], [rock, ridge, short]]
teams:
  party:
    zone: road
    members:
      - {name: Raider, count: 2, tier: 2, might: 17, speed: 14, intellect: 8, edge: {might: 2}, wounds: {minor: 6, moderate: 4}, armor: light, shield: true, attacks: [{weight: medium}, {weight: light, range: short}]}
      - {name: Hunter, tier: 2, might: 12, speed: 18, intellect: 9, edge: {speed: 2}, wounds: {minor: 5, moderate: 4}, attacks: {weight: medium, range: long}}
  foes:
    zone: ridge
    members: [{name: Bowman, count: 5, level: 3, health: 14, armor: 1, attacks: {damage: moderate wound, range: long}}]
