name: Sword
x-kind: creature
level: 6
health: 24
damage: 6
armor: 3
levels: {attack: 8}
senses: [dark sight]
regeneration: 1
nature: [evil, supernatural]
attacks:
  - {name: greatsword, kind: slashing, held: true, strikes: 3}
  # The first bullet of a round is the explosive one, and bursts only if it hits.
  - {name: two shots, range: long, held: true, also: [shrapnel, second shot], effects: {buff: shell struck, rounds: 1}}
  - name: far shot
    range: very long
    held: true
    power: true  # so that extreme range does not hinder it
    also: shrapnel
    effects: {buff: shell struck, rounds: 1}
  - {name: second shot, range: long, held: true}
  - name: shrapnel
    damage: 6
    miss_damage: 2
    range: very long
    area: true
    friendly_fire: true
    power: true
    while: [shell struck]
