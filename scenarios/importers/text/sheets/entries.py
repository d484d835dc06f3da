"""The entries of a sheet's lists, without their descriptions, as a spreadsheet's cell would have them."""

import re
from collections.abc import Callable

from affray.scenarios.importers.kit import kind_of_kit
from affray.scenarios.importers.wording.labels import SKILL_LISTS
from affray.scenarios.importers.wording.languages import in_english
from affray.scenarios.importers.wording.numbers import is_blank, normalized

_BETWEEN = re.compile(r"[,;|] (?:and )?(?![^()]{0,200}\))")
_END_OF_NAME = re.compile(
    r" ?[(\[]|: ?|\. | ?[\u2013\u2014] ?| - |,? (?=(?i:level|lvl) \d|\d+ (?:points? of )?(?i:damage|dmg))"
)
_DESCRIBED = re.compile(r"(?:[^,(]|\([^()]*\))*?(?:: |\. |[\u2013\u2014]| - |\) [A-Z])")
_LEAD = re.compile(r"(?i)^(?:\d{1,2}[.)] |(?:cypher|artifact|focus|type|tier \d|skill)(?: ?:| [-\u2013\u2014]) )")
_GRADE = re.compile(r"(?i)\b(?:trained|training|speciali[sz]ed|inability|practi[cs]ed|expert)\b|(?<=[(/])[tsi](?=\)|$)")
_TRAINING = re.compile(
    r"(?i)(?:skill: )?(?:you(?:'re|\u2019re| are| have an) )?"
    r"(?:an (?=expert))?(trained|training|speciali[sz]ed|expert|inability)(?: in| with| to|(?<=expert) at|:) "
)
_NOTHING = re.compile(r"(?:none|no \w+(?: carried)?|\W*)$|(?:cypher )?limit\b|you |can (?:use|bear)|.*without penalty")
_LONGEST_NAME = 6  # words


def of(column: str, text: str) -> list[str]:
    text = _LEAD.sub("", text).strip()
    if is_blank(text) or (_NOTHING.match(normalized(text)) and not speaks_of_training(text)):
        return []
    if column in SKILL_LISTS:
        return _skills(text)
    if column == "armor":
        return [text.replace("\n", " ")]
    pieces = [text] if _DESCRIBED.match(text) else _joined(_BETWEEN.split(text))
    named = [name_of(piece) for piece in pieces]
    return [_ENTRY[column](name, rest) for name, rest in named if 0 < len(name.split()) <= _LONGEST_NAME]


def name_of(text: str) -> tuple[str, str]:
    """The name that an entry begins with, and the rest."""
    cut = _END_OF_NAME.search(text)
    return (text[: cut.start()], text[cut.start() :]) if cut else (text.rstrip("."), "")


def speaks_of_training(text: str) -> bool:
    return _TRAINING.match(text) is not None


def is_kit(text: str) -> bool:
    return any(map(kind_of_kit, of("equipment", text)))


def _joined(pieces: list[str]) -> list[str]:
    """In `Axe, heavy, 6 damage` there is one entry."""
    whole: list[str] = []
    for piece in pieces:
        is_detail = re.fullmatch(
            r"(?:light|medium|heavy)(?: weapon)?|(?:very )?(?:immediate|short|long)(?: range)?|level \d+|\d+ d\w+",
            normalized(piece),
        )
        whole[len(whole) - bool(whole and is_detail) :] = [f"{whole[-1]} ({piece})" if whole and is_detail else piece]
    return whole


def _weapon(name: str, rest: str) -> str:
    details = re.split(r"\. [A-Z]", rest.lstrip(". "))[0]
    details = ", ".join(filter(None, (each.strip(" .:-\u2013\u2014") for each in re.split(r"[()\[\],;]", details))))
    name = re.sub(r"(?i)^(?:(?:carries|wields|fights with) )?(?:an? )?| ?[x*\u00d7] ?\d+$", "", name)
    return f"{name} ({details[:95]})" if details else name


def _ability(name: str, rest: str) -> str:
    """It keeps a choice, as in `Skill With Defense (Might)`, but not a cost."""
    choice = re.match(r" ?[(\[:] ?([^\W\d][^\d()\[\].,:]{1,24})(?:[)\]]|$)", rest)
    is_choice = choice and normalized(choice[1]) not in ("enabler", "action", "passive")
    return f"{name} ({choice[1]})" if choice and is_choice else name


def _cypher(name: str, rest: str) -> str:
    first = re.match(r"(?i)(?:an? )?(?:level|lvl) (\d{1,2}) (.+)", name)
    found = re.search(r"(?i)(?:\b(?:level|lvl|lv|l)\.?:? ?|^ ?\()(\d{1,2})\b(?!d)", in_english(rest[:80]))
    return f"{first[2]} (level {first[1]})" if first else f"{name} (level {found[1]})" if found else name


_ENTRY: dict[str, Callable[[str, str], str]] = {
    "weapon": _weapon,
    "equipment": _weapon,
    "abilities": _ability,
    "cyphers": _cypher,
    "artifacts": _cypher,
}


def _skills(text: str) -> list[str]:
    """`Trained in climbing, Speed defense; specialized in bows`, or `Bows (specialized)`."""
    skills = []
    leading = ""
    for written in _BETWEEN.split(re.split(r"\. (?=[A-Z])", text)[0]):
        piece = in_english(written)
        if training := _TRAINING.match(piece):
            leading, piece = training[1], piece[training.end() :]
        name, rest = name_of(re.sub(r"/([TSI])$", r" (\1)", piece))
        if stat := re.match(r"(?i) \((might|speed|intellect)\)", rest if normalized(name) == "defense" else ""):
            name = f"{stat[1]} defense"
        grade = found[0] if (found := _GRADE.search(rest)) else leading
        if 0 < len(name.split()) <= 2 * _LONGEST_NAME:
            skills.append(f"{name} ({grade.casefold().replace('training', 'trained')})" if grade else name)
    return skills
