Vindictive Performance:
  worth: 4
  sheet:
    abilities:
      - {cost: 5, damage: 6, type: intellect, tags: psychic, defense: intellect, range: short,
         against: [speaking, not deafened], effects: stunned}
