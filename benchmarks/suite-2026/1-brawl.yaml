name: Brawl
description: A new party, already in melee with its equals in number.
rules: cypher-2026
map: {zones: [yard]}
teams:
  party:
    - {name: Brute, might: 16, speed: 10, intellect: 8, edge: {might: 1}, wounds: {minor: 6, moderate: 4}, armor: medium, attacks: {weight: heavy}}
    - {name: Fencer, might: 10, speed: 16, intellect: 8, edge: {speed: 1}, wounds: {minor: 5, moderate: 4}, shield: true, attacks: {weight: medium, stat: speed}}
    - {name: Scholar, might: 9, speed: 10, intellect: 15, edge: {intellect: 1}, wounds: {minor: 4}, attacks: {weight: light}}
  foes:
    agent: basic
    members: [{name: Thug, count: 4, level: 4, health: 18, damage: moderate wound, armor: 1}]
