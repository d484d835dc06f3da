name: Wharn interceptor
x-kind: creature
level: 8
health: 53
damage: 15
armor: 5
