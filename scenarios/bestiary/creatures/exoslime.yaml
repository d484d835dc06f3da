name: Exoslime
x-kind: creature
level: 6
size: big
health: 33
damage: 6
levels: {speed defense: 5}
movement: immediate
attacks:
  - name: engulf
    damage: 0
    area: true
    centred: true
    defense: might
    against: [not in its grip]
    also: digest
    effects: held
  - {name: digest, type: acid, area: true, centred: true, automatic: true, against: [in its grip]}
unmodelled: [making copies of those it has eaten]
