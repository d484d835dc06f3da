name: Ritual
description: Close the rift or kill what comes through it, beside a fire.
rules: cypher-2026
map:
  zones: {door: {}, hall: {}, pit: {hazard: minor fire}}
  links: [[door, hall, short], [hall, pit, immediate]]
tasks: {name: close the rift, zone: hall, team: party, stat: intellect, difficulty: 5, successes: 6}
teams:
  party:
    zone: door
    goal: {task: close the rift}
    members:
      - {name: Warden, count: 2, might: 16, speed: 12, intellect: 7, edge: {might: 1}, wounds: {minor: 6, moderate: 4}, armor: medium, attacks: {weight: heavy}}
      - {name: Sage, might: 9, speed: 10, intellect: 17, edge: {intellect: 1}, wounds: {minor: 4}, skills: {close the rift: trained}, attacks: {weight: light}}
  foes:
    agent: basic
    zone: hall
    members:
      - {name: Fiend, count: 3, level: 4, health: 15, damage: moderate wound, armor: 1, immune: fire}
      - {name: Latecomer, level: 4, health: 15, damage: moderate wound, immune: fire, arrives: 4}
