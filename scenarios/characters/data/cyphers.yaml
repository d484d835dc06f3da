Curative: {usual_level: 5, range: immediate, target: ally, effects: {heal: $level}}
Detonation: {usual_level: 5, damage: $level, range: short, area: true, friendly_fire: true}
