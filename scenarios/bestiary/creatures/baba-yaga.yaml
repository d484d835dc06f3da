name: Baba Yaga
x-kind: creature
level: 9
