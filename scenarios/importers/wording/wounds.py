"""Damage that is written as a wound."""

import re
from typing import Any

from affray.engine.base.terms import SEVERITIES
from affray.engine.model.wounds import points_of
from affray.scenarios.importers.wording.languages import figure_in_english
from affray.scenarios.importers.wording.numbers import normalized

SEVERITY = f"(?:{'|'.join(SEVERITIES[1:])})"
HOW_MANY = r"(?:an?|one|two|three|[1-3])"
WOUND = rf"(?:{HOW_MANY} )?{SEVERITY} wounds?"
# Under a label that says what it is, the severity is enough.
LABELLED_WOUND = rf"(?:{HOW_MANY}(?: ?x)? )?{SEVERITY}(?= wounds?\b| ?(?:$|[.,;|(/+-])| (?:or|to|plus) | x ?\d)"

_SYNONYMS = {"light": "minor", "medium": "moderate", "mod": "moderate", "heavy": "major"}
_OTHER_WORDINGS = (
    (re.compile(rf"\b({'|'.join(_SYNONYMS)})\.?(?= wounds?\b)|^(mod)\b\.?"), lambda m: _SYNONYMS[m[1] or m[2]]),
    (re.compile(r"^(?:inflicts|deals|causes) (?=.*wound)"), ""),
    (re.compile(rf"^({HOW_MANY} )?wounds?(?:[:,]| -)? \(?({SEVERITY})\)?"), r"\1\2 wound"),
    (
        re.compile(rf"\b({SEVERITY})(?: damage)?\b(?!(?: \w+)? wound)(?= ?(?:$|[.,;()/+-])| (?:or|to|plus|x ?\d)\b)"),
        r"\1 wound",
    ),
    (re.compile(r"^([1-3]) ?[x\u00d7] ?(?=m)"), r"\1 "),
    (re.compile(rf"^({SEVERITY} wound)s? ?\(?[x\u00d7] ?([1-3])\)?"), r"\2 \1"),
)


class Wound(int):
    """It is reckoned with as its points, and written as its words."""

    @classmethod
    def of(cls, severity: str) -> "Wound":
        return cls(points_of(SEVERITIES.index(severity)))

    def __str__(self) -> str:
        return next(f"{severity} wound" for severity in SEVERITIES[1:] if Wound.of(severity) == self)


def with_wounds_in_full(written: str) -> str:
    """In a field for damage, `moderate`, `wound (moderate)` and `mod. wound` are all `moderate wound`."""
    for wording, usual in _OTHER_WORDINGS:
        written = wording.sub(usual, written)
    return written


def is_one_blows_wound(value: str) -> bool:
    """Whether a value begins as a creature's damage does, and not as a PC's list of wounds."""
    written = with_wounds_in_full(
        normalized(figure_in_english("damage", re.split(r"[;|]|\. |,? (?=[A-Z]\w+:)", value)[0]))
    )
    is_a_list = re.search(rf"\d {SEVERITY} wounds?[,/] ?\d|^{SEVERITY} wounds?:? ?\(?[\d\[](?!\d? ?p)", written)
    return re.match(WOUND, written) is not None and not is_a_list


def with_wounds_as_words(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: with_wounds_as_words(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(with_wounds_as_words, data))
    return str(data) if isinstance(data, Wound) else data
