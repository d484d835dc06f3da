name: Virgilius
x-kind: creature
level: 7
# The source gives his spells no ranges or defenses, and no limit to what he animates.
attacks:
  - {name: blow}
  - {name: turned weapon, range: short, tags: magic, power: true}
abilities:
  - name: animate
    uses: 3
    effects: {summon: {name: Virgilius's copper guard, level: 4}}
  - name: petrify
    range: short
    defense: might
    effects: {condition: paralyzed, level: 6, escape: might, escape_takes_action: true}
unmodelled:
  - enchanting objects, other than to turn a weapon on its owner
  - a barrier that slows and harms those who cross it
