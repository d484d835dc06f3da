name: Morgan le Fay
x-kind: creature
level: 9
