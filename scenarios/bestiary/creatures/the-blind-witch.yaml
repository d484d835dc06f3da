name: The Blind Witch
x-kind: creature
level: 5
