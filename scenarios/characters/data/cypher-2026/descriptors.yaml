# Each adds 2 points to a pool, and training in one of its skills.
Appealing: {pools: {intellect: 2}, skills: {$choice: trained}, options: [charm, recognizing motive]}
Bookish: {pools: {intellect: 2}, skills: {$choice: trained}, options: [history, philosophy, psychology]}
Brash: {pools: {speed: 2}, skills: {$choice: trained}, options: [initiative, hacking]}
Calm: {pools: {intellect: 2}, skills: {$choice: trained}, options: [charm, skilled trade]}
Cautious: {pools: {speed: 2}, skills: {$choice: trained}, options: [perception, gathering information]}
Chaotic: {pools: {speed: 2}, skills: {$choice: trained}, options: [initiative, performance]}
Charming: {pools: {intellect: 2}, skills: {$choice: trained}, options: [charm, deception]}
Clever: {pools: {intellect: 2}, skills: {$choice: trained}, options: [deception, recognizing motive]}
Compassionate: {pools: {intellect: 2}, skills: {$choice: trained}, options: [healing, animal care]}
Creative: {pools: {intellect: 2}, skills: {$choice: trained}, options: [performance, publishing]}
Empathic: {pools: {intellect: 2}, skills: {$choice: trained}, options: [gathering information, recognizing motive]}
Fast: {pools: {speed: 2}, skills: {$choice: trained}, options: [initiative, deception]}
Gloomy: {options: [speed, might], pools: {$choice: 2}, skills: {recognizing motive: trained}}
Graceful: {pools: {speed: 2}, skills: {$choice: trained}, options: [initiative, gymnastics]}
Guarded: {pools: {intellect: 2}, skills: {$choice: trained}, options: [deception, disguise]}
Honorable: {pools: {might: 2}, skills: {$choice: trained}, options: [charm, philosophy]}
Inquisitive: {pools: {intellect: 2}, skills: {$choice: trained}, options: [gathering information, identifying]}
Intelligent: {pools: {intellect: 2}, skills: {$choice: trained}, options: [chemistry, engineering, mathematics]}
Intuitive: {pools: {intellect: 2}, skills: {$choice: trained}, options: [psychology, recognizing motive]}
Jovial: {pools: {intellect: 2}, skills: {$choice: trained}, options: [charm, performance]}
Kind: {pools: {intellect: 2}, skills: {$choice: trained}, options: [healing, charm]}
Mechanical: {pools: {intellect: 2}, skills: {$choice: trained}, options: [engineering, heavy equipment operation,
  systems operation]}
Mysterious: {options: [intellect, speed], pools: {$choice: 2}, skills: {stealth: trained}}
Mystical: {pools: {intellect: 2}, skills: {$choice: trained}, options: [magic lore, psychic lore, religious lore]}
Perceptive: {pools: {intellect: 2}, skills: {$choice: trained}, options: [perception, recognizing motive]}
Resilient: {pools: {might: 2}, skills: {$choice: trained}, options: [escaping, athletics]}
Rugged: {pools: {might: 2}, skills: {$choice: trained}, options: [animal care, outdoor survival]}
Skeptical: {pools: {intellect: 2}, skills: {$choice: trained}, options: [identifying, recognizing motive]}
Stealthy: {pools: {speed: 2}, skills: {$choice: trained}, options: [stealth, pickpocketing]}
Strong: {pools: {might: 2}, skills: {$choice: trained}, options: [athletics, intimidation]}
Strong-Willed: {pools: {intellect: 2}, skills: {$choice: trained}, options: [charm, intimidation]}
Tough: {pools: {might: 2}, skills: {$choice: trained}, options: [athletics, outdoor survival]}
Virtuous: {pools: {might: 2}, skills: {$choice: trained}, options: [philosophy, religious lore]}
