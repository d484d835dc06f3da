"""Figures in a sentence: `with 15 health and Armor 1`, `she deals 6 points of damage`."""

import re

from affray.scenarios.importers.wording.labels import pattern_of
from affray.scenarios.importers.wording.numbers import CONDITIONAL, normalized
from affray.scenarios.importers.wording.wounds import WOUND

_NUMBER = r"(?<![\d.,d/-])(\d{1,4})(?![\d/-]|[.,]\d|d\d)"
_CHANGED = r"(?<!regains )(?<!loses )(?<!gains )(?<!heals )(?<!to )(?<!below )(?<!at )"
_FORMS = {
    **{
        key: re.compile(
            rf"\b{pattern_of(key)}(?: of| is|:)? \+?{_NUMBER}"
            rf"|{_CHANGED}{_NUMBER} (?:points? of )?{pattern_of(key)}\b(?! \d)"
        )
        for key in ("health", "armor")
    },
    "damage": re.compile(
        rf"\b{pattern_of('damage')}(?: of| is|:)? {_NUMBER}"
        rf"|(?:\b(?:inflict|deal|do|hit)(?:s|es|ing)?(?: for)?|,|\band|\bfor) {_NUMBER} (?:points? of )?damage\b"
        rf"|\b(?:(?:inflict|deal|caus)(?:s|es|ing)?|for|{pattern_of('damage')}:?) ({WOUND})\b"
    ),
}


def figures_in(text: str) -> list[tuple[str, str]]:
    """Those that always hold, so none from a sentence with an `if` or a `when` in it."""
    sure = ". ".join(each for each in normalized(text).split(". ") if not CONDITIONAL.search(each))
    return [(key, found[found.lastindex or 1]) for key, form in _FORMS.items() if (found := form.search(sure))]
