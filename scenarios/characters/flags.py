"""The flags of `affray character`, as the keys that a scenario would give."""

import re
from collections.abc import Mapping
from typing import Any

from affray.engine.errors import ScenarioError, suggest
from affray.engine.text import made_plain
from affray.scenarios.binding import bind
from affray.scenarios.characters.builder import Built, build
from affray.scenarios.characters.schemes import SCHEMES
from affray.scenarios.characters.wishes import Wishes
from affray.scenarios.nodes import Node, Scalar, Table, folded, node_of
from affray.scenarios.parsing import parse
from affray.scenarios.resolve import require_playable

_FLAGS = {
    **{"earned_xp": "xp", "advances": "advance", "weapons": "weapon", "cyphers": "cypher"},
    **{"short_term_skills": "short_term_skill", "familiarities": "familiarity"},
}
_PAIRS = {"points": "might=4,speed=2", "trade_points": "might=+2,speed=-2", "trade_ability": "Bash=Ward"}
_PAIRS |= {"modify": "Bash={is: stronger, effects: stunned}", "new_focus": "Rages=3"}


def built_from(sentence: str, flags: Mapping[str, Any], rules: str = "core") -> Built:
    if folded(rules) not in SCHEMES:
        raise ScenarioError(f"--rules: this version has no rules {rules[:80]!r}. {suggest(rules, SCHEMES)}")
    if told := re.fullmatch(r"(?i)(.*?),? (?:at )?tier ([0-9]{1,9})", sentence[:500]):
        if flags.get("tier", told[2]) != told[2]:
            raise ScenarioError(f"the sentence says tier {told[2]}, and --tier says {made_plain(flags['tier'])}.")
        sentence, flags = told[1], {**flags, "tier": told[2]}
    wishes = Table("the character", ()).put("character", Scalar("the sentence", sentence, quoted=True))
    for key, value in flags.items():
        wishes = wishes.put(key, _node(key, value, flag_for(key)))
    built = build(bind(wishes, Wishes), folded(rules))
    require_playable(built.member, "the character", folded(rules))
    return built


def flag_for(key: str) -> str:
    return f"--{_FLAGS.get(key, key).replace('_', '-')}"


def _node(key: str, value: Any, where: str) -> Node:
    if key not in _PAIRS:
        return node_of([] if value == ("none",) else value, where)
    pairs = [each.partition("=") for each in (value.split(",") if isinstance(value, str) else value)]
    for left, equals, right in pairs:
        if not (left.strip() and right.strip()):
            raise ScenarioError(f"{where}: write it as {_PAIRS[key]!r}, not {made_plain(left + equals + right)!r}.")
    if key == "new_focus":
        return node_of([{"focus": focus, "tier": tier} for focus, _, tier in pairs], where)
    values = [parse(right, where, numbered=False) if key == "modify" else Scalar(where, right) for _, _, right in pairs]
    return Table(where, tuple(zip((Scalar(where, left) for left, _, _ in pairs), values, strict=True)))
