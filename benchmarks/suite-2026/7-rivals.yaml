name: Rivals
description: PCs against PCs.
rules: cypher-2026
x-crew: &crew
  - {name: Blade, tier: 2, might: 17, speed: 13, intellect: 8, edge: {might: 2}, wounds: {minor: 5, moderate: 4}, armor: light, attacks: {weight: heavy}}
  - {name: Shot, tier: 2, might: 12, speed: 17, intellect: 9, edge: {speed: 2}, wounds: {minor: 5, moderate: 3}, attacks: {weight: medium, range: long}}
teams:
  party: *crew
  foes:
    agent: tactical
    members: *crew
