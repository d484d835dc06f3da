"""The lines that give a sheet its shape: the one with the PC's name, and the titles of its sections."""

import re

from affray.engine.base.terms import STATS
from affray.scenarios.importers.text.markup import Line
from affray.scenarios.importers.text.outline import is_generic
from affray.scenarios.importers.wording.labels import SKILL_LISTS, column_of, stat_word
from affray.scenarios.importers.wording.noun_phrases import is_function_word
from affray.scenarios.importers.wording.numbers import normalized
from affray.scenarios.importers.wording.things import TYPES

LISTS = ("weapon", "abilities", "cyphers", "artifacts", "equipment", "armor", *SKILL_LISTS)
FIGURES, OTHER = "figures", "other"  # the two other kinds of section

_KEYWORDS = {
    "cyphers": r"cyphers?(?! system)",
    "equipment": r"equipment|gear|inventory|weapons (?:and|&) armor|armor (?:and|&) weapons",
    "abilities": r"abilit(?:y|ies)|moves|esoteries|powers|tricks",
    "weapon": r"weapons|attacks",
    "trained": r"skills",
    "artifacts": r"artifacts",
    FIGURES: r"pools?|edges?|effort|stats|statistics|attributes|combat|recovery|defenses?",
    OTHER: r"oddities|money|shins|notes|damage track|advancement|experience|appearance|description|background",
}
_SENTENCE = re.compile(
    rf"(?:[A-Z][\w-]+ [A-Z]\w+|(?i:tier \d [\w -]{{1,40}}?|[\w-]{{3,20}} (?:{TYPES}))|\ban? [A-Z]\w+(?= who [A-Z]))"
    r",? (?:who|that|der|die|qui|que) \w"
)
_END_OF_NAME = re.compile(r" ?[:,;(|\u2013\u2014]| - | (?:is|has|ist|est|es) | (?i:tier|might):? \d")


def section_of(line: Line) -> str | None:
    """The kind of section that the line is the title of."""
    if len(line.text) > 60:
        return None
    title = normalized(re.sub(r" ?\([^()]*\)", "", line.text)).rstrip(": ")
    if re.search(r"[:\d]", title) and not (line.depth and re.fullmatch(r"tier \d \w+", title)):
        return None
    column = column_of(title)
    if column in LISTS:
        return column
    if column in (*STATS, "pools", "edge", "effort") or stat_word(title) in ("pool", "current"):
        return None if re.search(r"\d", line.text) else FIGURES
    if line.depth or (not line.is_item and (line.text.endswith(":") or re.fullmatch(r"\w+ abilities", title))):
        found = (kind for kind, words in _KEYWORDS.items() if re.search(rf"\b(?:{words})\b", title))
        if kind := next(found, None):
            return kind
    is_known = is_generic(title) or re.fullmatch(_KEYWORDS[OTHER], title) or (line.depth and column)
    return OTHER if is_known else None


def has_sentence(text: str) -> bool:
    """Whether it holds a character's sentence, as `a Tough Glaive who Masters Weaponry`."""
    return _SENTENCE.search(text[:200]) is not None


def named_outright(line: Line) -> str:
    """The name in `Name: Odo`, `Odo is a Tough Glaive who ...` or `Odo: tier 2; ...`."""
    label, colon, value = line.text[:300].partition(":")
    if (
        colon
        and column_of(label) in ("name", None)
        and (column_of(label) or normalized(label) in ("concept", "sentence"))
    ):
        # The next field may share its line.
        value = re.sub(r" (\w+):.*", lambda field: "" if column_of(field[1]) else field[0], value)
        name = name_in(value.strip(": "))
        return name if column_of(label) or _goes_on_as_pc(value.strip(), name) else ""
    name = name_in(line.text)
    return name if looks_like_name(name) and _goes_on_as_pc(line.text, name) else ""


def _goes_on_as_pc(text: str, name: str) -> bool:
    rest = text[len(name) : len(name) + 200]
    is_tier = re.match(r"(?i)\W{1,3}(?:is )?(?:an? )?(?:tier[ :-]{1,2}\d|t\d\b|\w{3,6}[ -]tier)", rest)
    has_pools = re.search(r"(?i)\b(?:might\b.{1,40}\bspeed\b.{1,40}\bint|pools?:? \d+/)", rest)
    return bool(is_tier or has_pools) or has_sentence(rest)


def name_in(text: str) -> str:
    return _END_OF_NAME.split(text[:300])[0].strip("\"' ")


def looks_like_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= 6 or not text[0].isalpha() or text[0].islower() or text.endswith((".", "!", "?")):
        return False
    if column_of(text) or stat_word(words[0]) or column_of(words[0]) in ("tier", "effort", "xp", "level", "armor"):
        return False
    is_word = len(words) == 1 and is_function_word(text)
    return not is_word and not has_sentence(text) and sum(w.islower() and not is_function_word(w) for w in words) <= 1
