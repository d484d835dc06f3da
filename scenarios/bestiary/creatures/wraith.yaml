name: Wraith
x-kind: creature
level: 2
health: 6
damage: 3
armor: 1
temperament: mindless
flying: true
nature: [evil, supernatural, undead]
attacks:
  - {name: swarm, group: 5, level: 4, damage: 5, type: necrotic}
  - {name: touch, type: necrotic}
abilities:
  - {name: fade, effects: {buff: faded, untouchable: true, rounds: 1}}
unmodelled:
  - fading out of harm's way or through walls (being mindless, it does not choose to)
  - attacks meant for the undead or the phased should still reach it while faded, and wards should bar it
