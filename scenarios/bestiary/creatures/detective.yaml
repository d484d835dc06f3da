name: Detective
x-kind: npc
level: 3
health: 12
damage: 4
levels: {initiative: 6}
attacks:
  - {name: weapon, held: true}
unmodelled: [working out a foe's weakness and using it]
