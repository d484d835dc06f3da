"""The skills a PC's sheet may name."""

from collections.abc import Iterable
from typing import get_args

from affray.engine.setup import WeaponKind, Weight
from affray.engine.sheets import DEFENSE_SKILLS, GENERAL_SKILLS

FIGHTING_SKILLS = (
    *DEFENSE_SKILLS,
    *GENERAL_SKILLS,
    "attacks",
    "melee attacks",
    "ranged attacks",
    *(f"{word} weapons" for word in (*get_args(Weight), *get_args(WeaponKind))),
)

# Accepted so that a sheet can be copied whole, though no fight here calls on them.
OTHER_SKILLS = (
    *("astronomy", "balancing", "biology", "botany", "carrying", "climbing", "crafting", "deception"),
    *("disguise", "escaping", "geography", "geology", "healing", "history", "identifying", "intimidation"),
    *("jumping", "leatherworking", "lockpicking", "lore", "machinery", "metalworking", "numenera", "perception"),
    *("persuasion", "philosophy", "physics", "pickpocketing", "piloting", "repairing", "riding", "smashing"),
    *("sneaking", "stealth", "swimming", "tracking", "woodworking"),
)


def usable_skills(attack_names: Iterable[str]) -> list[str]:
    """An attack's own name is a skill too."""
    return [*FIGHTING_SKILLS, *(name.casefold() for name in attack_names)]
