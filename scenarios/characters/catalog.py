"""The types, descriptors, foci, abilities and cyphers that characters are built from."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.names import NameIndex, did_you_mean
from affray.scenarios.document.nodes import Node

Data = dict[str, Any]
Section = Literal["types", "descriptors", "foci", "abilities", "cyphers", "weapons"]

_DATA = Path(__file__).with_name("data")
_NOUNS = {"types": "type", "descriptors": "descriptor", "foci": "focus", "abilities": "ability"}
_SUM = re.compile(r"\$(\w+)(?:([-+*/])([0-9]+))?")


class Grant(msgspec.Struct, forbid_unknown_fields=True):
    """What a descriptor or an ability adds to a sheet. data/README.md describes each key."""

    worth: int = 0
    requires: tuple[str, ...] = ()
    repeats: bool = False
    options: str | tuple[str, ...] = ()
    trained: bool | None = None

    pools: dict[str, int] = {}
    points: int = 0
    edge: dict[str, int] = {}
    weakness: dict[str, int] = {}
    recovery: int = 0
    extra_armor: int = 0
    quick_rests: int = 0
    armor_practice: int = 0
    cypher_limit: int = 0
    practiced: tuple[str, ...] = ()
    skills: dict[str, Literal["trained", "specialized", "inability", "barred"]] = {}
    assets: dict[str, int] = {}

    weapons: tuple[Data, ...] = ()
    bonuses: tuple[Data, ...] = ()
    moves: tuple[Data, ...] = ()
    if_armored: "Grant | None" = None
    if_unarmored: "Grant | None" = None
    if_shield: "Grant | None" = None
    sheet: Data = {}
    unmodelled: tuple[str, ...] = ()


@cache
def section(name: Section) -> dict[str, Data]:
    """An entry with nothing in it has no bearing on a fight."""
    files = sorted(_DATA.glob(f"{name}*.yaml"))
    return {key: value or {} for path in files for key, value in read_shipped(path).items()}


@cache
def index(name: Section) -> NameIndex:
    return NameIndex(every_ability() if name == "abilities" else section(name))


def find(name: Section, written: str, node: Node) -> str:
    if found := index(name).find(written):
        return found
    near = did_you_mean(index(name).near(written, 3)) or f"`affray character --list {name}` shows them all."
    raise node.error(f"there is no {_NOUNS.get(name, name[:-1])} {written[:80]!r}.", near)


def type_of(name: str) -> Data:
    """With whatever it draws from the type that it is `like`."""
    own = section("types")[name]
    return {**section("types")[own["like"]], **own} if "like" in own else own


def focus_tier(focus: str, tier: int) -> list[list[str]]:
    """What the focus grants at this tier: for each offer, the abilities to choose from."""
    by_tier: dict[Any, Any] = section("foci")[focus]
    return [[each] if isinstance(each, str) else each for each in by_tier.get(tier, ())]


@cache
def every_ability() -> dict[str, int]:
    """With the lowest tier at which a type or a focus offers it."""
    tiers: dict[str, int] = {}
    for tier in range(6, 0, -1):
        tiers |= {name: tier for each in section("types").values() for name in each.get("abilities", {}).get(tier, ())}
        tiers |= {name: tier for focus in section("foci") for offer in focus_tier(focus, tier) for name in offer}
    return tiers


def raw_ability(name: str) -> Data:
    return section("abilities").get(name, {"unmodelled": [""]})


def grant(raw: Data, **values: int | str) -> Grant:
    return msgspec.convert(filled(raw, values), Grant)


def filled(data: Any, values: Mapping[str, int | str]) -> Any:
    """With `$tier`, `$level+2`, `$choice defense` and figures by level worked out."""
    if isinstance(data, dict) and data and all(isinstance(key, int) for key in data):
        return data[max(level for level in data if level <= int(values["level"]))]
    if isinstance(data, dict):
        return {filled(key, values): filled(value, values) for key, value in data.items()}
    if isinstance(data, list):
        return [filled(item, values) for item in data]
    if not isinstance(data, str) or "$" not in data:
        return data
    whole = _SUM.fullmatch(data)
    if whole is None or isinstance(value := values[whole[1]], str):
        return re.sub(r"\$(\w+)", lambda word: str(values[word[1]]), data)
    other = int(whole[3] or 0)
    if whole[2] in ("*", "/"):
        return value * other if whole[2] == "*" else max(1, value // other)
    return value - other if whole[2] == "-" else value + other


def gap_in(name: str, gap: str) -> str:
    return f"{name} ({gap})" if gap else name


def cypher(name: str, level: int | None) -> tuple[Data | None, tuple[str, ...]]:
    """As a scenario would hold it, or None if it does nothing here; and what is left out of it."""
    raw = dict(section("cyphers")[name])
    usual = raw.pop("usual_level", 1)
    level = level or usual
    gaps = tuple(gap_in(name, gap) for gap in raw.pop("unmodelled", ()))
    return ({"name": name, "level": level, **filled(raw, {"level": level})} if raw else None), gaps
