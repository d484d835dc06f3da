name: Zombie
x-kind: creature
level: 3
health: 12
damage: 3
levels: {speed defense: 2}
movement: immediate
temperament: mindless
senses: [dark sight]  # at any range here, though the source says short
nature: [supernatural, undead]
attacks:
  - {name: horde, group: 5, level: 5, damage: 5}
  - {name: bite}
triggers:
  # Stands for an odd attack roll.
  - {name: keep coming, when: falls, effects: {chance: 50, heal: 1}}
x-variants:
  fresh:
    +triggers:
      - {name: shocked limp, when: is damaged, only: electricity, at_least: 5, effects: {leave: yields}}
  infectious:
    attacks:
      - {name: horde, group: 5, level: 5, damage: 5, effects: &plague
          {name: zombie plague, condition: diseased, level: 8, each_day: {defense: might, steps_down: 1}}}
      - {name: bite, effects: *plague}
