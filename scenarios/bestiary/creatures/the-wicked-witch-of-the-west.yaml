name: The Wicked Witch of the West
x-kind: creature
level: 5
