fists: {weight: light, kind: crushing, held: false, is: unarmed}
knife: {weight: light, kind: stabbing}
dagger: {weight: light, kind: stabbing}
rapier: {weight: light, kind: stabbing, stat: speed}
whip: {weight: light, kind: [slashing, reaching], stat: speed}
blackjack: {weight: light, kind: crushing}
darts: {weight: light, kind: stabbing, range: short, is: thrown}
throwing knife: {weight: light, kind: stabbing, range: short, is: thrown}
sling: {weight: light, kind: crushing, range: short}
light pistol: {weight: light, range: short, is: gun rapid}
sword: {weight: medium, kind: slashing}
axe: {weight: medium, kind: slashing}
spear: {weight: medium, kind: stabbing}
mace: {weight: medium, kind: crushing}
club: {weight: medium, kind: crushing}
staff: {weight: medium, kind: crushing}
javelin: {weight: medium, kind: stabbing, range: short, is: thrown}
bow: {weight: medium, kind: stabbing, range: long, is: two-handed}
crossbow: {weight: medium, kind: stabbing, range: long, is: two-handed}
crank crossbow: {weight: medium, kind: stabbing, range: long, is: rapid two-handed}
pistol: {weight: medium, range: long, is: gun rapid}
rifle: {weight: medium, range: long, is: gun two-handed}
greatsword: {weight: heavy, kind: slashing}
greataxe: {weight: heavy, kind: slashing}
halberd: {weight: heavy, kind: [slashing, reaching]}
maul: {weight: heavy, kind: crushing}
heavy crossbow: {weight: heavy, kind: stabbing, range: long, recharge: 1}
assault rifle: {weight: heavy, range: long, is: gun rapid}
