"""`--party "4 tier 1"` and `--foes "3 level 4"`: members with no file."""

import re
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

import yaml

from affray.engine.errors import ScenarioError
from affray.engine.setup import MOST_COMBATANTS
from affray.engine.terms import MOST_EFFORT, STATS
from affray.engine.text import made_plain
from affray.scenarios.nodes import Items, node_of

_GROUP = re.compile(r"(?:([0-9]{1,9}) ?x? )?(tier|level)[ -]?([0-9]{1,9})")
_MOST_TIER = 20


def quick_members(flag: str, phrases: Sequence[str]) -> Items:
    members = []
    pcs = 0
    for phrase in phrases:
        where = f"{flag} {made_plain(phrase)!r}"
        for group in phrase.split(","):
            found = _GROUP.fullmatch(" ".join(group.casefold().split()))
            if not found:
                raise ScenarioError(
                    f"{where}: {group.strip()!r} is not understood. Write PCs as '4 tier 1' and creatures as "
                    "'3 level 4'; anything more particular goes in a scenario file."
                )
            count, grade = int(found[1] or 1), int(found[3])
            if not 1 <= count <= MOST_COMBATANTS:
                raise ScenarioError(f"{where}: a group has from 1 to {MOST_COMBATANTS:,} members, not {count}.")
            if found[2] == "level":
                members.append(node_of({"name": f"Level {grade} NPC", "level": grade, "count": count}, where))
                continue
            if not 1 <= grade <= _MOST_TIER:
                raise ScenarioError(f"{where}: a tier is from 1 to {_MOST_TIER}, not {grade}.")
            members += [node_of(pregenerated(pcs + number, grade), where) for number in range(count)]
            pcs += count
    return Items(flag, tuple(members))


@cache
def _pregens() -> Any:
    return yaml.safe_load(resources.files("affray.scenarios").joinpath("pregens.yaml").read_text("utf-8"))


def pregenerated(number: int, tier: int) -> dict[str, Any]:
    """The party's PC at this place, from 0. Each tier buys 4 pool points, an Edge and a level of Effort."""
    roles = _pregens()["roles"]
    role = roles[number % len(roles)]
    member: dict[str, Any] = {**role["sheet"], "tier": tier, "unmodelled": _pregens()["unmodelled"]}
    for stat, points in role["pools each tier"].items():
        member[stat] += points * (tier - 1)
    edge = member["edge"] = dict(member["edge"])
    for gained in range(tier - 1):
        wishes = [role["edge in turn"][gained % len(role["edge in turn"])], *STATS]
        if stat := next((stat for stat in wishes if edge.get(stat, 0) < MOST_EFFORT), None):
            edge[stat] = edge.get(stat, 0) + 1
    for from_tier, gains in role["from tier"].items():
        if tier >= from_tier:
            member |= gains
    return member
