name: The Sea Witch
x-kind: creature
level: 6
