name: Dame Gothel
x-kind: creature
level: 5
