name: Ogre
x-kind: creature
level: 4
health: 20
damage: 8
armor: 1
