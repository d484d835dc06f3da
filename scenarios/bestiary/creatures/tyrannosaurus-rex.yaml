name: Tyrannosaurus rex
x-kind: creature
level: 7
health: 50
damage: 10
