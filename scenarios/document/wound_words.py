"""Wherever damage is written, it may be a wound. That stands for the wound's points (H3)."""

import re

from affray.engine.base.terms import SEVERITIES
from affray.engine.model.wounds import points_of
from affray.scenarios.document.nodes import folded

DAMAGE_KEYS = ("damage", "miss_damage")
WOUND_WORDS = [f"{severity} wound" for severity in SEVERITIES[1:]]
_WOUND = re.compile(r"(?:(?:a|one|1) )?(minor|moderate|major)(?: wound)?")


def points_of_wound(written: str) -> int | None:
    found = _WOUND.fullmatch(folded(written))
    return None if found is None else points_of(SEVERITIES.index(found[1]))
