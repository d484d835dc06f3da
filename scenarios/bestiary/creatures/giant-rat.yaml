name: Giant rat
x-kind: creature
level: 3
health: 18
damage: 4
# Its rate when it leaps.
movement: long
temperament: beast
attacks:
  - name: bite
    kind: stabbing
    # It strikes every twelve hours, from the twelfth on.
    effects:
      defense: might
      tags: disease
      then:
        name: buboes
        condition: diseased
        level: 5
        each_day: [&fever {defense: might, damage: 5, type: ambient}, *fever]
