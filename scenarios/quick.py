"""`--party "4 tier 1"` and `--foes "troll, 3 orcs"`: members with no scenario file."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count as counting
from pathlib import Path
from typing import Any

from affray.engine.errors import ScenarioError
from affray.engine.setup import MOST_COMBATANTS
from affray.engine.text import made_plain
from affray.scenarios import bestiary
from affray.scenarios.nodes import Items, node_of
from affray.scenarios.remarks import Remarks
from affray.scenarios.shipped import read_shipped

Member = dict[str, Any]

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_BEFORE = rf"([0-9]{{1,9}})(?: ?[x\u00d7] | |x?(?=tier|level))|({'|'.join(_NUMBERS)}) "
_COUNTED = re.compile(rf"(?:{_BEFORE})?(.+?)(?: [x\u00d7] ?([0-9]{{1,9}}))?", re.IGNORECASE)
_GRADE = re.compile(r"\(?(?:at )?\b(tier|level)[ -]?([0-9]{1,9})\b\)?", re.IGNORECASE)
_NOBODY_IN_PARTICULAR = re.compile(r"(?:an? ?)?(?:(?:n?pc|character|creature|foe|monster)s?)?", re.IGNORECASE)
_PREGENERATED = re.compile(rf"(?:an? )?(tuned ?)?{_NOBODY_IN_PARTICULAR.pattern}", re.IGNORECASE)
_LIKE_A_PATH = re.compile(r"[/\\]|\.\w{1,8}$")
_FORMS = "Write PCs as '4 tier 1' or 'Tough Glaive who Rages', creatures as '3 orcs' or '3 level 4', or name a file."
_MOST_TIER = 20
_MOST_PHRASE = 2_000


def quick_members(flag: str, phrases: Sequence[str], remarks: Remarks) -> Items:
    members = []
    seats = counting()
    for phrase in phrases:
        where = f"{flag} {made_plain(phrase[:200])!r}"
        try:
            if len(phrase) > _MOST_PHRASE:
                raise ScenarioError(f"this is over {_MOST_PHRASE:,} characters long. Write a scenario file.")
            for group in _groups(phrase):
                members += [node_of(member, where) for member in _members(group, seats, remarks)]
                if len(members) > MOST_COMBATANTS:
                    raise ScenarioError(f"a team holds at most {MOST_COMBATANTS:,}.")
        except ScenarioError as error:
            raise ScenarioError(f"{where}: {error}") from None
    return Items(flag, tuple(members))


def _exists(path: str) -> bool:
    return os.path.exists(os.path.expanduser(path))  # noqa: PTH110, PTH111 (these never raise)


def _is_one_thing(text: str) -> bool:
    found = _COUNTED.fullmatch(" ".join(text.split()))
    return found is not None and (_exists(text.strip()) or _exists(found[3]) or bestiary.has(found[3]))


def _groups(phrase: str) -> list[str]:
    """Commas and "and" part them, except within a name such as "jotunn, frost"."""
    if _is_one_thing(phrase):
        return [phrase]
    groups: list[str] = []
    for part in phrase.split(","):
        if groups and _is_one_thing(f"{groups[-1]},{part}") and not (_is_one_thing(groups[-1]) and _is_one_thing(part)):
            groups[-1] += f",{part}"
        else:
            groups.append(part)
    # A focus may have an "and" in it.
    whole = [_is_one_thing(each) or " who " in each.casefold() for each in groups]
    parts = [[each] if kept else re.split(r"(?i) and ", each) for each, kept in zip(groups, whole, strict=True)]
    return [each for part in parts for each in (part[1:] if part[1:] and not part[0].strip() else part)]


def _members(group: str, seats: Iterator[int], remarks: Remarks) -> list[Member]:
    found = _COUNTED.fullmatch(" ".join(group.split()))
    if found is None or found[3].isdigit():
        raise ScenarioError(f"{group.strip()!r} is not understood. {_FORMS}")
    count = int(found[1] or found[4] or 1) if found[2] is None else _NUMBERS.index(found[2].casefold()) + 1
    for path, many in ((group.strip(), 1), (found[3], count)):
        if _exists(path):
            if bestiary.has(path):
                remarks.note(f"{made_plain(path)!r} is read from this folder, and not from the bestiary.")
            return [{"file": path, **({"count": many} if many != 1 else {})}]
    if not 1 <= count <= MOST_COMBATANTS:
        raise ScenarioError(f"a group has from 1 to {MOST_COMBATANTS:,} members, not {count}.")
    if _LIKE_A_PATH.search(found[3]):
        raise ScenarioError(f"there is no file or folder {found[3]!r}.")
    grade = _GRADE.search(found[3])
    name = " ".join(_GRADE.sub("", found[3], 1).split())
    if grade is None and name[-1].isdigit() and not bestiary.has(name):
        raise ScenarioError(f"{group.strip()!r} is not understood. {_FORMS}")
    if grade is None:
        return [{"character" if _is_a_character(name) else "creature": name, "count": count}]
    number, is_nameless = int(grade[2]), _NOBODY_IN_PARTICULAR.fullmatch(name)
    if grade[1].casefold() == "level":
        who = {"name": f"Level {number} NPC"} if is_nameless else {"creature" if bestiary.has(name) else "name": name}
        return [{**who, "level": number, "count": count}]
    if not 1 <= number <= _MOST_TIER:
        raise ScenarioError(f"a tier is from 1 to {_MOST_TIER}, not {number}.")
    pregenerated = _PREGENERATED.fullmatch(name)
    if not pregenerated:
        return [{"character": name, "tier": number, "count": count}]
    party = _pregens()["tuned" if pregenerated[1] else "ordinary"]
    return [{**party[next(seats) % len(party)], "tier": number} for _ in range(count)]


def _is_a_character(name: str) -> bool:
    if bestiary.has(name):
        return False
    from affray.scenarios.characters import catalog

    return " who " in name.casefold() or catalog.index("types").find(name.split()[-1]) is not None


@cache
def _pregens() -> dict[str, list[Member]]:
    parties: dict[str, list[Member]] = read_shipped(Path(__file__).with_name("pregens.yaml"))
    return parties
