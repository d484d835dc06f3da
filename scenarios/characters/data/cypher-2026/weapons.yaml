fists: {weight: light, kind: crushing, held: false, is: unarmed}
knife: {weight: light, kind: stabbing}
dagger: {weight: light, kind: stabbing}
handaxe: {weight: light, kind: slashing}
rapier: {weight: light, kind: stabbing, stat: speed}
whip: {weight: light, kind: [slashing, reaching], stat: speed}
club: {weight: light, kind: crushing}
blackjack: {weight: light, kind: crushing}
nightstick: {weight: light, kind: crushing}
monomolecular blade: {weight: light, kind: slashing, ignores_armor: 1}
thrown dagger: {weight: light, kind: stabbing, range: short, is: thrown}
throwing knife: {weight: light, kind: stabbing, range: short, is: thrown}
thrown handaxe: {weight: light, kind: slashing, range: short, is: thrown}
darts: {weight: light, kind: stabbing, range: short, is: thrown}
sling: {weight: light, kind: crushing, range: short, is: projectile}
blowgun: {weight: light, kind: stabbing, range: short, is: projectile}
light pistol: {weight: light, range: short, is: gun guns projectile}
light blaster pistol: {weight: light, range: short, is: gun guns energy}
needler: {weight: light, range: long, is: gun guns projectile}
sword: {weight: medium, kind: slashing}
broadsword: {weight: medium, kind: slashing}
saber: {weight: medium, kind: slashing}
machete: {weight: medium, kind: slashing}
axe: {weight: medium, kind: slashing}
battleaxe: {weight: medium, kind: slashing}
spear: {weight: medium, kind: stabbing}
mace: {weight: medium, kind: crushing}
hammer: {weight: medium, kind: crushing}
baseball bat: {weight: medium, kind: crushing}
staff: {weight: medium, kind: crushing, is: two-handed}
quarterstaff: {weight: medium, kind: crushing, is: two-handed}
javelin: {weight: medium, kind: stabbing, range: short, is: thrown}
bow: {weight: medium, kind: stabbing, range: long, is: two-handed projectile}
crossbow: {weight: medium, kind: stabbing, range: long, is: two-handed projectile}
pistol: {weight: medium, range: long, is: gun guns projectile}
rifle: {weight: medium, range: long, is: gun guns projectile two-handed}
submachine gun: {weight: medium, range: short, is: gun guns projectile rapid}
blaster pistol: {weight: medium, range: long, is: gun guns energy}
pulse laser pistol: {weight: medium, range: long, is: gun guns energy rapid}
greatsword: {weight: heavy, kind: slashing}
greataxe: {weight: heavy, kind: slashing}
halberd: {weight: heavy, kind: [slashing, reaching]}
maul: {weight: heavy, kind: crushing}
heavy crossbow: {weight: heavy, kind: stabbing, range: long, is: projectile}
heavy pistol: {weight: heavy, range: long, is: gun guns projectile}
heavy rifle: {weight: heavy, range: long, is: gun guns projectile}
assault rifle: {weight: heavy, range: long, is: gun guns projectile rapid}
heavy blaster pistol: {weight: heavy, range: long, is: gun guns energy}
heavy blaster rifle: {weight: heavy, range: long, is: gun guns energy}
