"""The flags of `affray character`, as the keys that a scenario would give."""

import re
from collections.abc import Mapping
from typing import Any

from affray.engine.base.errors import ScenarioError, suggest
from affray.engine.base.text import made_plain
from affray.engine.specs.values import RULESETS
from affray.scenarios.characters.builder import Built
from affray.scenarios.characters.editions import build
from affray.scenarios.characters.request import Request
from affray.scenarios.document.binding import bind
from affray.scenarios.document.nodes import Node, Scalar, Table, node_of, plain
from affray.scenarios.document.parsing import parse
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.references import with_named_creatures
from affray.scenarios.resolve.setup import require_playable
from affray.scenarios.schema.editions import ruleset_named

_FLAGS = {
    **{"earned_xp": "xp", "advances": "advance", "weapons": "weapon", "cyphers": "cypher"},
    **{
        "short_term_skills": "short_term_skill",
        "familiarities": "familiarity",
        "artifacts": "artifact",
        "spells": "spell",
        "starting_skills": "starting_skill",
        "character": "rules",
        "short_term_abilities": "short_term_ability",
    },
}
_PAIRS = {"points": "might=4,speed=2", "trade_points": "might=+2,speed=-2", "trade_ability": "Bash=Ward"}
_PAIRS |= {
    "modify": "Bash={is: stronger, effects: stunned}",
    "new_focus": "Rages=3",
    "power_shifts": "strength=3,accuracy=2",
}


def built_from(sentence: str, flags: Mapping[str, Any], rules: str = "core") -> Built:
    rules = rules_from(rules)
    if told := re.fullmatch(r"(?i)(.*?),? (?:at )?tier ([0-9]{1,9})", sentence[:500]):
        if flags.get("tier", told[2]) != told[2]:
            raise ScenarioError(f"the sentence says tier {told[2]}, and --tier says {made_plain(flags['tier'])}.")
        sentence, flags = told[1], {**flags, "tier": told[2]}
    request = Table("the character", ()).put("character", Scalar("the sentence", sentence, quoted=True))
    for key, value in flags.items():
        request = request.put(key, _node(key, value, flag_for(key)))
    built = build(bind(request, Request), rules)
    in_full = with_named_creatures(node_of(built.member, "the character"), Remarks())
    require_playable(plain(in_full), "the character", rules)
    return built


def rules_from(flag: str) -> str:
    if (rules := ruleset_named(flag)) is None:
        raise ScenarioError(f"--rules: this version has no rules {flag[:80]!r}.", suggest(flag, RULESETS))
    return rules


def flag_for(key: str) -> str:
    return f"--{_FLAGS.get(key, key).replace('_', '-')}"


def _node(key: str, value: Any, where: str) -> Node:
    if key not in _PAIRS:
        return node_of([] if value == ("none",) else value, where)
    pairs = [each.partition("=") for each in (value.split(",") if isinstance(value, str) else value)]
    for left, equals, right in pairs:
        if not (left.strip() and right.strip()):
            raise ScenarioError(f"write it as {_PAIRS[key]!r}, not {made_plain(left + equals + right)!r}.", where=where)
    if key == "new_focus":
        return node_of([{"focus": focus, "tier": tier} for focus, _, tier in pairs], where)
    values = [parse(right, where, numbered=False) if key == "modify" else Scalar(where, right) for _, _, right in pairs]
    return Table(where, tuple(zip((Scalar(where, left) for left, _, _ in pairs), values, strict=True)))
