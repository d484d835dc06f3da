"""What an entry of the builder's data adds to a sheet. data/README.md describes each key."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct, field

from affray.engine.specs.values import Severity, Stat, Weight
from affray.scenarios.characters.shelves import Data

Names = str | tuple[str, ...]
Band = Literal["low", "medium", "advanced", "high", "ultra"]  # the power of a manifest cypher

_SUM = re.compile(r"\$\w+(?:[-+*/](?:\$\w+|-?[0-9]+))*")
_TERM = re.compile(r"([-+*/]?)(\$\w+|-?[0-9]+)")


class Improvement(Struct, forbid_unknown_fields=True):
    """A change to some parts of another ability's entry."""

    ability: Names
    under: Names = field(default=(), name="in")
    where: Data = {}
    add: Data = {}
    times: dict[str, int] = {}
    set: Data = {}
    at_least: dict[str, int] = {}
    drop: bool = False


class Case(Struct, forbid_unknown_fields=True):
    """More for a character of whom all its tests are true."""

    then: "Grant"
    has: Names = ()
    lacks: Names = ()
    wears: Names = ()
    wields: Names = ()
    carries: Names = ()
    carries_two: Names = ()


class Grant(Struct, forbid_unknown_fields=True):
    worth: int = 0
    usual_level: int = 1
    most_level: int = 1
    subtle: bool = False
    requires: tuple[str, ...] = ()
    repeats: bool | int = False  # or the most times that it may be held
    again: Data | None = None
    options: Names | Data = ()
    picks: int = 1
    trained: bool | None = None

    grants: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    improves: tuple[Improvement, ...] = ()

    pools: dict[str, int] = {}
    points: int = 0
    points_among: tuple[Stat, ...] = ()
    edge: dict[str, int] = {}
    weakness: dict[str, int] = {}
    recovery: int = 0
    extra_armor: int = 0
    quick_rests: int = 0
    armor_practice: int = 0
    cypher_limit: int = 0
    extra_cyphers: int = 0
    extra_subtle_cyphers: int = 0
    cypher_levels: int = 0
    artifact_levels: int = 0
    maximized_cyphers: int = 0
    practiced: tuple[str, ...] = ()
    skills: dict[str, Literal["trained", "specialized", "expert", "inability", "barred"]] = {}
    assets: dict[str, int] = {}

    armor: Weight | None = None
    cyphers: tuple[str, ...] = ()
    weapons: tuple[Data, ...] = ()
    bonuses: tuple[Data, ...] = ()
    moves: tuple[Data, ...] = ()
    if_armored: "Grant | None" = None
    if_unarmored: "Grant | None" = None
    if_shield: "Grant | None" = None
    cases: tuple[Case, ...] = field(default=(), name="if")
    sheet: Data = {}
    unmodelled: tuple[str, ...] = ()

    # Those of the 2026 edition.
    wounds: dict[Severity, int] = {}
    shield_wounds: dict[Severity, int] = {}
    unhindered: int = 0
    rally_discount: int = 0
    no_intrusion_on: Names = ()
    freely_uses_armor: tuple[Weight, ...] = ()
    may_reach: dict[Literal["specialized", "expert"], int] = {}
    extra_effort: int = 0
    second_descriptor: bool = False
    second_focus: bool = False
    early_focus_ability: int = 0
    any_focus_ability: int = 0
    casts: dict[Band, int] = {}
    casting: Data = {}
    makes: tuple[Band, ...] = ()
    cypher_kind: Literal["standard", "nonstandard", "manifest", "power boost"] | None = None
    bands: tuple[Band, ...] = ()


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def added(old: Any, new: Any) -> Any:
    """Numbers add up, mappings do so key by key, and lists are joined. Anything else is replaced."""
    if type(old) is type(new) is int:
        return old + new
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: added(old.get(key), value) for key, value in new.items()}
    return [*as_list(old), *as_list(new)] if isinstance(old, list) or isinstance(new, list) else new


def chosen(raw: Data, choice: str | None) -> Data:
    """The entry with the keys of the options that were taken, where its options have keys of their own."""
    options = raw.get("options")
    if not isinstance(options, dict) or choice is None:
        return raw
    entry = {key: value for key, value in raw.items() if key != "options"}
    for option in [choice] if choice in options else choice.split(" and "):
        entry = added(entry, options[option] or {})
    return entry


def filled(data: Any, values: Mapping[str, int | str]) -> Any:
    """With `$tier`, `$level*2+1`, `$choice defense` and figures by level worked out."""
    if isinstance(data, dict) and data and all(isinstance(key, int) for key in data):
        return filled(data[max(level for level in data if level <= int(values["level"]))], values)
    if isinstance(data, dict):
        return {filled(key, values): filled(value, values) for key, value in data.items()}
    if isinstance(data, list):
        return [filled(item, values) for item in data]
    if not isinstance(data, str) or "$" not in data:
        return data
    if _SUM.fullmatch(data) and "$choice" not in data:
        return _worked_out(data, values)
    return re.sub(r"\$(\w+)", lambda word: str(values[word[1]]), data)


def in_two_sizes(data: Any, score: int) -> Any:
    """Whatever takes all of the character's Effort also comes in a size that takes half, rounded up."""
    if isinstance(data, dict):
        return {key: in_two_sizes(value, score) for key, value in data.items()}
    if not isinstance(data, list):
        return data
    half, sized = (score + 1) // 2, []
    for each in data:
        if isinstance(each, dict) and each.get("effort") == "$effort" and "name" in each and half < score:
            each = {"shares": each["name"], **each} if "uses" in each else each
            sized.append({**_at_half_effort(each), "name": f"{each['name']}, Effort {half}"})
        sized.append(in_two_sizes(each, score))
    return sized


def _at_half_effort(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _at_half_effort(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_at_half_effort(each) for each in data]
    return data.replace("$effort", "$half_effort") if isinstance(data, str) else data


def _worked_out(written: str, values: Mapping[str, int | str]) -> int:
    """From left to right."""
    total = 0
    for sign, term in _TERM.findall(written):
        number = int(values[term[1:]] if term[0] == "$" else term)
        if sign in ("*", "/"):
            total = total * number if sign == "*" else max(1, total // number)
        else:
            total += -number if sign == "-" else number
    return total


def gap_in(name: str, gap: str) -> str:
    return f"{name} ({gap})" if gap else name
