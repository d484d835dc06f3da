# Shows: a grid, a big figure, a chasm, optional rules.
name: The rope bridge
description: Miniatures. An ogre's club may sweep anyone off the bridge, and a traded blow may do the same to its band.
options: [trade-damage, weapon-distinctions]
map:
  grid: |
    ###################
    #....:____...##...#
    #.o..:_____..##.F.#
    #......PP.......F.#
    #......PP.....o...#
    #..o..____......F.#
    #.....____..::..F.#
    ##..~~~___..::#...#
    ###################
  legend:
    P: party
    F: foes
teams:
  party:
    - name: Brann
      tier: 2
      might: 19
      speed: 11
      intellect: 8
      edge: {might: 2}
      armor: medium
      attacks: [{name: maul, weight: heavy, kind: crushing}]
    - name: Isolde
      tier: 2
      might: 15
      speed: 14
      intellect: 9
      edge: {might: 1, speed: 1}
      armor: light
      shield: true
      attacks: [{name: spear, weight: medium, kind: [stabbing, reaching]}]
    - name: Pell
      tier: 2
      might: 11
      speed: 17
      intellect: 10
      edge: {speed: 2}
      skills: {speed defense: trained}
      attacks: [{name: bow, weight: medium, range: long, kind: stabbing}]
  foes:
    - name: Ogre
      level: 4
      health: 24
      armor: 1
      size: big
      zone: M4
      attacks: [{name: club, damage: 7, kind: crushing, effects: {defense: might, knock_back: true}}]
    - {name: Raider, count: 4, level: 3, armor: 1, attacks: [{name: axe, damage: 5, kind: slashing}]}
