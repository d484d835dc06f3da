name: The rope bridge
description: Miniatures on a grid. Orcs hold a narrow bridge for an ogre, and a knock back may end anyone's fight.
options: [trade-damage, weapon-distinctions]
map:
  grid: |
    ####################
    #.....:__.....##...#
    #.o...:___..o.##.F.#
    #PP....__........F.#
    #PP.............o..#
    #..o...___.......F.#
    #.....____..::..FF.#
    ##...~~___..::#....#
    ####################
  legend:
    P: party
    F: foes
teams:
  party:
    - {character: Tough Glaive who Masters Weaponry, name: Kara, tier: 2}
    - {character: Graceful Jack who Fights Dirty, name: Tor, tier: 2}
    - {character: Clever Nano who Bears a Halo of Fire, name: Mira, tier: 2}
  foes:
    - {creature: ogre, zone: Q4}
    - {creature: orc, count: 4}
