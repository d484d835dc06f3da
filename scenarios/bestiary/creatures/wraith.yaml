name: Wraith
x-kind: creature
level: 2
health: 6
damage: 3
armor: 1
temperament: beast
flying: true
# Holy blows stand for whatever is made to harm the undead. Walls and wards belong to the map.
bypassed_by: [holy]
nature: [evil, supernatural, undead]
attacks:
  - {name: swarm, group: 5, level: 4, damage: 5, type: necrotic}
  - {name: touch, type: necrotic}
abilities:
  - {name: fade, effects: {buff: faded, untouchable: true, rounds: 1}}
