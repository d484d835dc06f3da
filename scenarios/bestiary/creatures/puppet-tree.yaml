name: Puppet tree
x-kind: creature
level: 6
health: 33
damage: 8
armor: 3
