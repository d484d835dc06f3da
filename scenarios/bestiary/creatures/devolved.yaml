name: Devolved
x-kind: creature
level: 4
health: 21
damage: 6
levels: {speed defense: 2, intellect defense: 2}
temperament: brute
nature: [mad science]
attacks:
  - {name: claw, kind: slashing}
triggers:
  # Each miss adds the next buff. The ease stops growing after five misses in a row.
  - name: fury
    when: misses
    effects:
      - {buff: berserk, while: [frenzied], eases: {attacks: 1}}
      - {buff: frenzied, while: [furious], eases: {attacks: 1}}
      - {buff: furious, while: [angry], eases: {attacks: 1}, extra_damage: 2}
      - {buff: angry, while: [vexed], eases: {attacks: 1}, extra_damage: 2}
      - {buff: vexed, eases: {attacks: 1}, extra_damage: 2}
  - name: relief
    when: hits
    at_least: 1
    while: [vexed]
    effects: {to: self, remove: [vexed, angry, furious, frenzied, berserk]}
intrusions:
  - name: the devolved blows up as it dies
    when: falls
    range: immediate
    effects: {name: the blast, to: everyone, damage: 6}
