name: Three bears
description: Will three bears kill a new party? Try fewer, with --set foes.Bear.count=2.
teams:
  party:
    members:
      - name: Brannoc
        might: 16
        speed: 11
        intellect: 7
        edge: {might: 1, speed: 1}
        armor: medium
        armor_practice: 1
        attacks: [{name: greataxe, weight: heavy}]
      - name: Isaude
        might: 12
        speed: 14
        intellect: 10
        edge: {speed: 1}
        armor: light
        shield: true
        attacks: [{name: spear, weight: medium, stat: speed}]
      - name: Wren
        might: 10
        speed: 15
        intellect: 11
        edge: {speed: 1}
        armor: light
        skills: {speed defense: trained, initiative: trained}
        attacks: [{name: longbow, weight: medium, range: long}]
      - name: Odo
        might: 9
        speed: 9
        intellect: 16
        edge: {intellect: 1}
        attacks:
          - {name: force bolt, damage: 4, range: short, stat: intellect, cost: 1}
          - {name: knife, weight: light}
  foes:
    members:
      - name: Bear
        count: 3
        level: 5
        health: 20
        armor: 1
        temperament: beast
        levels: {speed defense: 4}
        attacks: [{name: claws, damage: 7}]
