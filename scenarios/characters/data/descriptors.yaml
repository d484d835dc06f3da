Tough: {extra_armor: 1, recovery: 1, skills: {might defense: trained}}
