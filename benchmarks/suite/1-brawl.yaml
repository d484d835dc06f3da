name: Brawl
description: A new party, already in melee with its equals in number.
map: {zones: [yard]}
teams:
  party:
    - {name: Brute, might: 17, speed: 10, intellect: 7, edge: {might: 1, speed: 1}, armor: medium, armor_practice: 1, attacks: {weight: heavy}}
    - {name: Fencer, might: 11, speed: 16, intellect: 8, edge: {speed: 2}, shield: true, attacks: {weight: medium, stat: speed}}
    - {name: Scholar, might: 9, speed: 10, intellect: 15, edge: {intellect: 1}, skills: {healing: trained}, attacks: {weight: light}}
  foes:
    agent: basic
    members: [{name: Thug, count: 3, level: 4, health: 21, damage: 6, armor: 1}]
