# Shows: tasks, an object, abilities, cyphers, XP, three teams, water, gravity, a splitting creature.
name: The sunken vault
description: Three sides, a lock and a seal. Is it better to fight or to get on with the job?
max_summoned: 6
environment: {gravity: low}
map:
  zones:
    stair: {mist: true}
    hall: {water: deep}
    pool: {water: underwater, exit: true}
  links:
    - [stair, hall, 10 m]
    - [hall, pool, immediate]
tasks:
  - name: open the vault
    zone: hall
    team: party
    stat: intellect
    skill: lockpicking
    difficulty: 5
    successes: 3
    failure: {name: needle, defense: speed, damage: 2, tags: poison}
objects:
  - {name: the seal, zone: pool, level: 6, broken: {name: backlash, to: everyone, condition: dazed}}
teams:
  party:
    zone: stair
    goal: [{task: open the vault}, {break: the seal}]
    members:
      - name: Nim
        might: 10
        speed: 14
        intellect: 12
        xp: 2
        skills: {lockpicking: trained}
        attacks: [{name: dirk, weight: light, kind: stabbing}]
        cyphers:
          - {name: detonation, damage: 6, range: short, area: true, friendly_fire: true}
          - {name: tonic, effects: {heal: 6}}
      - name: Brother Aldous
        might: 14
        speed: 9
        intellect: 13
        armor: light
        skills: {healing: trained}
        attacks: [{name: mace, weight: medium, kind: crushing}]
        abilities:
          - {name: bless, cost: 2, range: short, effects: {buff: blessed, rounds: 3, eases: {all tasks: 1}}}
  looters:
    zone: hall
    members: [{name: Looter, count: 3, level: 3, wary: true, morale: {losses: 1, then: yields}}]
  vermin:
    zone: pool
    members:
      - name: Ooze
        level: 4
        health: 18
        temperament: mindless
        aquatic: true
        triggers: {name: divide, when: is damaged, at_least: 3, effects: split}
