"""A creature's "Damage Inflicted", in points or as a wound."""

import re
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.model.wounds import severity_of
from affray.scenarios.importers.report import MemberDraft, quoted
from affray.scenarios.importers.wording.numbers import leading_number
from affray.scenarios.importers.wording.phrases import blow_in, harm_in, is_weapon
from affray.scenarios.importers.wording.wounds import WOUND, with_wounds_in_full

_POINTS = r"(?P<points>\d{1,3})(?: points?| pts)?(?: of)?(?: damage)?"
_OR = r"(?: ?[/(=,;] ?| or | - )"
_FOR_BOTH_EDITIONS = (
    re.compile(rf"{_POINTS}{_OR}(?:or )?(?P<wound>{WOUND})\)?(?P<rest>.*)"),
    re.compile(rf"(?P<wound>{WOUND}){_OR}(?:or )?{_POINTS}(?:\)|$)(?P<rest>.*)"),
)
_WEAPON_FIRST = re.compile(rf"([a-z -]{{1,40}}?)(?::|,| -)? \(?({WOUND})\)?")
_WEAPON_LAST = re.compile(rf"({WOUND}) (?:with|from|by) (?:its |an? )?([a-z -]{{1,40}})")


def read_damage(written: str, text: str, usual: dict[str, Any], draft: MemberDraft) -> int | None:
    """Writes what it says of the creature's usual attack into `usual`. `written` is the text, normalized."""
    if re.match(r"varies|variable|special|see |by |as ", written):
        draft.warn(f"damage {quoted(text)} is no number. If its text gives none, its level is used.")
        draft.leave_out(f"damage: {text}")
        return None
    written = re.sub(r"[;,]? \(?see (?:combat|below)\)?$", "", written)
    written = _with_weapon_in_brackets(_one_of_both(with_wounds_in_full(written), text, draft))
    named = re.fullmatch(r"(.{1,80}) \(([a-z -]{1,40})\)", written)
    if blow := blow_in(written):
        usual |= blow
    elif named and is_weapon(named[2]) and not re.search("ignor|pierc|block", named[2]) and (blow := blow_in(named[1])):
        usual |= blow | {"name": named[2]}
    elif (wound := re.match(rf"{WOUND}\b", written)) and (blow := blow_in(wound[0])):
        usual |= blow
        note_more("damage", text, usual["damage"], draft)
    elif re.match(r"(?:(?!points?)\S+ ){0,2}wounds?\b", written):
        raise ScenarioError(f"damage must be from one to three minor, moderate or major wounds, not {quoted(text)}.")
    else:
        usual["damage"], rest = leading_number(written, "damage")
        # In "2 to 5 points of Speed damage", the type holds for the least too.
        if ranging := re.match(r"(?:-|to) ?(\d.*)", rest):
            usual |= (harm_in(ranging[1]) or {}) | {"damage": usual["damage"]}
        if rest:
            note_more("damage", text, usual["damage"], draft)
    damage: int = usual["damage"]
    return damage


def note_more(key: str, text: str, value: int, draft: MemberDraft) -> None:
    draft.warn(f"{key} {quoted(text)} is read as {value}.")
    draft.leave_out(f"{key}: {text}")


def _one_of_both(written: str, text: str, draft: MemberDraft) -> str:
    """Of `5 points / moderate wound`, the one that plays as written under both editions, or else the wound."""
    found = next(filter(None, (each.fullmatch(written) for each in _FOR_BOTH_EDITIONS)), None)
    if found is None or (blow := blow_in(found["wound"])) is None:
        return written
    points, wound = int(found["points"]), blow["damage"]
    if "effects" in blow or severity_of(points) != severity_of(wound):
        draft.warn(f"in its damage, {quoted(text)}, the points come to another wound. They are not used.")
    elif points != wound:
        return f"{points} points{found['rest']}"
    return found["wound"] + found["rest"]


def _with_weapon_in_brackets(written: str) -> str:
    """`bite: major wound` and `major wound from its bite` are `major wound (bite)`."""
    if (found := _WEAPON_FIRST.fullmatch(written)) and is_weapon(found[1]) and "wound" not in found[1]:
        return written if re.match(WOUND, written) else f"{found[2]} ({found[1]})"
    return f"{found[1]} ({found[2]})" if (found := _WEAPON_LAST.fullmatch(written)) else written
