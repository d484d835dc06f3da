name: Wharn interceptor
x-kind: creature
level: 8
size: huge
health: 53
damage: 15
armor: 5
levels: {speed defense: 3}
movement: very long
flying: true
senses: [true sight]
attacks:
  - {name: beam claws, range: very long, type: energy, ignores_armor: true, power: true}
unmodelled: [force fields counting against its claws, seeing through cover]
