# The reference fight on a grid of 30 by 30 squares.
name: Raiders at the gate, with miniatures
map:
  grid: |
    ##############################
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #.....#........#.......#.....#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #.......o....................#
    #....................o.......#
    #...G.......#............Y...#
    #...G....................Y...#
    #...G.........o..........Y...#
    #...G...........::.#.....Y...#
    #...............::....o......#
    #.......o.......::...........#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #.....#........#.......#.....#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    #..............#.............#
    ##############################
  legend: {G: gate, Y: yard}
teams:
  party:
    agent: basic
    zone: gate
    members:
      - name: Kara
        might: 16
        speed: 11
        intellect: 7
        edge: {might: 1, speed: 1}
        armor: medium
        attacks: [{name: maul, weight: heavy}]
      - name: Tor
        might: 13
        speed: 14
        intellect: 7
        edge: {might: 1, speed: 1}
        armor: light
        shield: true
        attacks: [{name: sword, weight: medium}]
      - name: Mira
        might: 10
        speed: 15
        intellect: 11
        edge: {speed: 1}
        armor: light
        skills: {speed defense: trained}
        attacks: [{name: bow, weight: medium, range: long}]
      - name: Oss
        might: 9
        speed: 9
        intellect: 16
        edge: {intellect: 1}
        attacks: [{name: knife, weight: light}]
  foes:
    agent: basic
    zone: yard
    members:
      - {name: Raider, count: 4, level: 4, health: 12, damage: 8, armor: 1}
