"""The skills that a sheet or a task may name. An attack's or a task's own name is one too."""

from typing import get_args

from affray.engine.model.skills import DEFENSE_SKILLS, GENERAL_SKILLS
from affray.engine.specs.values import WeaponKind, Weight

FIGHTING_SKILLS = (
    *DEFENSE_SKILLS,
    *GENERAL_SKILLS,
    "attacks",
    "melee attacks",
    "ranged attacks",
    *(f"{word} weapons" for word in (*get_args(Weight), *get_args(WeaponKind))),
)

# These count only where one of the scenario's tasks calls for them.
OTHER_SKILLS = (
    *("astronomy", "balancing", "biology", "botany", "carrying", "climbing", "crafting", "deception"),
    *("disguise", "geography", "geology", "history", "identifying", "intimidation", "jumping", "leatherworking"),
    *("lockpicking", "lore", "machinery", "metalworking", "numenera", "perception", "persuasion", "philosophy"),
    *("physics", "pickpocketing", "piloting", "repairing", "riding", "sneaking", "stealth", "swimming"),
    *("tracking", "woodworking"),
)
