name: Cult
description: A frail, dangerous caster behind sturdy guards. Whom to strike first matters.
rules: cypher-2026
genre: heroic
map:
  zones: [nave, altar]
  links: [[nave, altar, immediate]]
teams:
  party:
    zone: nave
    members:
      - {name: Crusader, count: 2, tier: 2, might: 18, speed: 12, intellect: 9, edge: {might: 2}, wounds: {minor: 6, moderate: 4}, armor: medium, attacks: {weight: heavy}}
      - name: Priest
        tier: 2
        might: 12
        speed: 11
        intellect: 17
        edge: {intellect: 2}
        wounds: {minor: 4, moderate: 4}
        armor: light
        attacks: {weight: medium}
        abilities:
          - {name: bless, cost: 3, range: short, effects: {buff: blessed, rounds: minute, eases: {attacks: 1}}}
          - {name: mend, cost: 4, range: short, effects: {soothe: major}}
  foes:
    agent: basic
    zone: altar
    members:
      - {name: Zealot, count: 4, level: 4, health: 22, damage: moderate wound, armor: 2}
      - {name: Seer, level: 5, health: 16, levels: {speed defense: 3}, attacks: {damage: 6, type: intellect, defense: intellect, range: short}}
