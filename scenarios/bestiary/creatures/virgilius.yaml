name: Virgilius
x-kind: creature
level: 7
