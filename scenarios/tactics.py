"""Reads the "if ... then ..." lines of priority lists into plain data. Nothing in them is ever run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from affray.engine.errors import suggest
from affray.engine.marks import CONDITIONS
from affray.engine.setup import ClauseSpec, TacticSpec
from affray.engine.terms import MOST_EFFORT, STATS
from affray.scenarios.effects import known_name
from affray.scenarios.entry import Entry
from affray.scenarios.nodes import Items, Node, folded

_COMPARISONS = {
    **{sign: sign for sign in ("<=", ">=", "<", ">", "=")},
    **{"==": "=", "≤": "<=", "≥": ">=", "is below": "<", "is above": ">", "is at most": "<=", "is at least": ">="},
    "is": "=",
}
_COMPARED = rf"(.+?) ?({'|'.join(sorted(_COMPARISONS, key=len, reverse=True))}) ?([0-9]{{1,5}}) ?(%?)"
_COUNTS = ("round", "foes", "allies", "foes near", "allies near")
_STATES = ("down", "hurt", "impaired", "near")
_SUBJECTS: dict[str, Any] = {"i": "me", "my": "me", "an ally": "ally", "a foe": "foe"}
_WHOM: dict[str, Any] = {
    **dict.fromkeys(("them", "it", "him", "her"), "them"),
    **dict.fromkeys(("me", "myself"), "me"),
    **{f"{the}{rule}": rule for rule in ("weakest", "nearest", "most dangerous") for the in ("", "the ")},
}
# What may follow each verb.
_AIMED = r"(?P<whom>.+)?"
_DEEDS = {
    "attack": r"(?:(?!with )(?P<whom>.+?) ?)??(?:\bwith (?P<thing>.+))?",
    "use": r"(?P<thing>.+?)(?: on (?P<whom>.+))?",
    "move": r"to (?P<thing>.+)",
    **dict.fromkeys(("approach", "guard", "help", "heal", "distract", "draw"), _AIMED),
    "wait": r"(?:with (?P<thing>.+))?",
    **dict.fromkeys(("attempt", "smash"), r"(?P<thing>.+)"),
    **dict.fromkeys(("protect", "recover", "flee", "escape", "pass"), ""),
}
_WITH_EFFORT = ("attack", "use", "wait", "heal", "distract", "draw", "attempt", "smash")


@dataclass(frozen=True)
class Names:
    """What a line may speak of."""

    combatants: Sequence[str]
    zones: Sequence[str]
    tasks: Sequence[str]
    objects: Sequence[str]
    buffs: Sequence[str]
    abilities: Sequence[str] = ()


def resolve_tactics(owner: Entry, lines: Sequence[str], names: Names) -> tuple[TacticSpec, ...]:
    listed = owner.at("tactics")
    nodes = listed.items if isinstance(listed, Items) else (listed,)
    return tuple(_tactic(line, node, names) for line, node in zip(lines, nodes, strict=False))


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def _tactic(line: str, node: Node, names: Names) -> TacticSpec:
    text = line.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").removesuffix(".")
    clauses: tuple[ClauseSpec, ...] = ()
    if parts := _match(r"if (.+?),? then (.+)", text):
        clauses = tuple(_clause(each, node, names) for each in re.split(r",? and ", parts[1], flags=re.IGNORECASE))
        text = parts[2]
    elif _match(r"if\b.*", text):
        raise node.error("a tactic reads 'if ... then ...', such as 'if my health < 50% then flee'. Add the 'then'.")
    elif parts := _match(r"(?:otherwise|else),? (.+)", text):
        text = parts[1]
    tactic = _deed(TacticSpec(line, "", clauses), text, node, names)
    if tactic.whom == "them" and all(clause.subject in ("me", "fight") for clause in clauses):
        raise node.error("'them' is whoever the 'if' speaks of, and this one speaks of nobody. Name the target.")
    return tactic


def _subject(words: str, node: Node, names: Names) -> ClauseSpec:
    if folded(words) in _SUBJECTS:
        return ClauseSpec(_SUBJECTS[folded(words)])
    advice = "A clause is about I or my, an ally, a foe, or someone by name. "
    return ClauseSpec("named", known_name(words, names.combatants, node, "combatant", advice))


def _clause(text: str, node: Node, names: Names) -> ClauseSpec:
    if found := _match(_COMPARED, text):
        measured, sign, number, percent = found.groups()
        figures: dict[str, Any] = {"comparison": _COMPARISONS[sign.lower()], "value": int(number)}
        if owned := _match(r"(?:(my)|(.+)'s?) (.+)", measured):
            measure = known_name(owned[3], ("health", *STATS), node, "measure")
            return replace(
                _subject(owned[1] or owned[2], node, names), measure=measure, percent=bool(percent), **figures
            )
        count = known_name(measured, _COUNTS, node, "count", "For points, write such as 'my health'. ")
        if percent:
            raise node.error(f"{count!r} is a count, not a share. Remove the %.")
        return ClauseSpec("fight", measure=count, **figures)
    if found := _match(r"(.+?) (?:is|am) (not )?(.+)", text):
        state = known_name(found[3], [*_STATES, *CONDITIONS, *names.buffs], node, "condition")
        return replace(_subject(found[1], node, names), state=state, negated=bool(found[2]))
    raise node.error(
        f"{text!r} is not understood. Write such as 'my health < 50%', 'a foe is stunned' or 'foes near >= 2'."
    )


def _deed(tactic: TacticSpec, text: str, node: Node, names: Names) -> TacticSpec:
    effort = _match(r"(.+) using ([0-9]|no) effort", text)
    word, _, rest = (effort[1] if effort else text).partition(" ")
    verb = folded(word)
    if verb not in _DEEDS:
        raise node.error(f"a tactic cannot {word!r}. {suggest(word, _DEEDS)}")
    found = _match(_DEEDS[verb], rest)
    if found is None:
        raise node.error(f"{text!r} is not understood. docs/agents.md lists what may follow {verb!r}.")
    if effort:
        levels = int(effort[2]) if effort[2].isdigit() else 0
        if verb not in _WITH_EFFORT or levels > MOST_EFFORT:
            raise node.error(f"{levels} Effort cannot be used to {verb}.")
        tactic = replace(tactic, effort=levels)
    whom, thing = found.groupdict().get("whom"), found.groupdict().get("thing")
    if thing:
        what, known = {
            "move": ("zone", names.zones),
            "attempt": ("task", names.tasks),
            "smash": ("object", names.objects),
        }.get(verb, ("attack or ability", names.abilities))
        tactic = replace(tactic, thing=known_name(thing, known, node, what))
    if whom and folded(whom) in _WHOM:
        tactic = replace(tactic, whom=_WHOM[folded(whom)])
    elif whom:
        advice = "A target is them, me, the weakest, the nearest, the most dangerous, or a name. "
        tactic = replace(tactic, whom="named", name=known_name(whom, names.combatants, node, "combatant", advice))
    return replace(tactic, verb=verb)
