name: Oz
x-kind: creature
level: 5
