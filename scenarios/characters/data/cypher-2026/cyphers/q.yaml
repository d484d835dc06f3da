Question:
  kind: manifest
  power: [high]
Quick Disable:
  kind: nonstandard
Quick Feint:
  kind: standard
  free: true
  damage: 0
  stat: intellect
  defense: intellect
  effects:
    - {curse: misled, rounds: 1}
    - {<<: &opening {counts: {against: its misled}, rounds: 1, until: used},
       buff: feinting, eases: {melee attacks: 2}, asset: true}
    - {<<: *opening, buff: feinting well, eases: {melee attacks: 1}}
Quick Funds:
  kind: standard
