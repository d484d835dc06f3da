name: Rivals
description: PCs against PCs.
x-crew: &crew
  - {name: Blade, tier: 2, might: 17, speed: 13, intellect: 8, edge: {might: 2, speed: 1}, armor: light, attacks: {weight: heavy}}
  - {name: Shot, tier: 2, might: 12, speed: 17, intellect: 9, edge: {speed: 2}, attacks: {weight: medium, range: long}}
teams:
  party: *crew
  foes:
    agent: tactical
    members: *crew
