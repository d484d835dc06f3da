"""Reads the "if ... then ..." lines of priority lists into plain data. Nothing in them is ever run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from affray.engine.base.errors import suggest
from affray.engine.base.terms import STATS
from affray.engine.model.marks import CONDITIONS
from affray.engine.specs.members import ClauseSpec, TacticSpec
from affray.scenarios.document.mistakes import check_each
from affray.scenarios.document.nodes import Node, folded, listed
from affray.scenarios.resolve.abilities import ability_names, numbered
from affray.scenarios.resolve.grids import grid_of
from affray.scenarios.resolve.maps import zone_names
from affray.scenarios.resolve.members import base_name, effects_of, effort_score
from affray.scenarios.resolve.scope import known_name
from affray.scenarios.schema.scenario import ScenarioEntry, TeamEntry
from affray.scenarios.schema.vocabulary import NpcEntry, PcEntry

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
    **{rule + noun: rule for rule in ("weakest", "nearest", "most dangerous") for noun in ("", " foe", " ally")},
}
# What may follow each verb.
_AIMED = r"(?P<whom>.+)?"
_VERBS = {
    "attack": r"(?:(?!with )(?P<whom>.+?) ?)??(?:\bwith (?P<thing>.+))?",
    "use": r"(?P<thing>.+?)(?: on (?P<whom>.+))?",
    "move": r"to (?P<thing>.+)",
    **dict.fromkeys(("approach", "guard", "help", "heal", "distract", "draw"), _AIMED),
    "wait": r"(?:with (?P<thing>.+))?",
    **dict.fromkeys(("attempt", "smash"), r"(?P<thing>.+)"),
    **dict.fromkeys(("protect", "recover", "rally", "flee", "escape", "pass"), ""),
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
    pcs: Sequence[str]
    foes: Sequence[str]
    abilities: Sequence[str]
    most_effort: int
    is_pc: bool


def _names_for(entry: ScenarioEntry, team: str, owners: Sequence[PcEntry | NpcEntry], buffs: Sequence[str]) -> Names:
    """For lines that belong to these members of this team."""
    cast = [
        (name, one)
        for name, each in entry.teams.items()
        for member in each.members
        for one in (member, *(effect.summon for effect in effects_of(member) if isinstance(effect.summon, NpcEntry)))
        for _ in range(one.count)
    ]
    groups = [base_name(one) for _, one in cast]
    called = [(name, *who) for who, *both in zip(cast, groups, numbered(groups), strict=True) for name in both]
    forms = [*owners, *(one.overlaid(phase) for one in owners if isinstance(one, NpcEntry) for phase in one.phases)]
    heroes = [one for one in owners if isinstance(one, PcEntry)]
    return Names(
        combatants=list(dict.fromkeys(name for name, _, _ in called)),
        zones=[*zone_names(entry), *(grid.open_squares if (grid := grid_of(entry.map)) else ())],
        tasks=[each.name for each in entry.tasks],
        objects=[each.name for each in entry.objects],
        buffs=buffs,
        pcs=[name for name, _, one in called if isinstance(one, PcEntry)],
        foes=[name for name, side, _ in called if side != team],
        abilities=list(dict.fromkeys(name for form in forms for name in ability_names(form))),
        most_effort=max(map(effort_score, heroes), default=0),
        is_pc=bool(heroes),
    )


def resolve_tactics(
    owner: TeamEntry | PcEntry | NpcEntry, entry: ScenarioEntry, team: str, buffs: Sequence[str]
) -> tuple[TacticSpec, ...]:
    if not owner.tactics:
        return ()
    names = _names_for(entry, team, owner.members if isinstance(owner, TeamEntry) else [owner], buffs)
    return check_each(lambda each: _tactic(*each, names), zip(owner.tactics, listed(owner.at("tactics")), strict=True))


def _match(pattern: str, text: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, text, re.IGNORECASE)


def _known(words: str, known: Sequence[str], node: Node, what: str, advice: str = "") -> str:
    """A "the" is dropped, unless it is part of the name."""
    bare = words if folded(words) in map(folded, known) else re.sub(r"(?i)^the ", "", words)
    return known_name(bare, known, node, what, advice)


def _tactic(line: str, node: Node, names: Names) -> TacticSpec:
    text = line.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").removesuffix(".")
    clauses: tuple[ClauseSpec, ...] = ()
    if parts := _match(r"if (.+?),? then (.+)", text):
        if _match(r".* or .*", parts[1]):
            raise node.error("tests are joined only by 'and'.", "For 'or', write two lines.")
        clauses = tuple(_clause(each, node, names) for each in re.split(r",? and ", parts[1], flags=re.IGNORECASE))
        text = parts[2]
    elif _match(r"if\b.*", text):
        raise node.error("a tactic reads 'if ... then ...', such as 'if my health < 50% then flee'.", "Add the 'then'.")
    elif parts := _match(r"(?:otherwise|else),? (.+)", text):
        text = parts[1]
    tactic = _action(TacticSpec(line, "", clauses), text, node, names)
    if tactic.whom == "them" and all(clause.subject in ("me", "fight") for clause in clauses):
        raise node.error("'them' is whoever the 'if' speaks of, and this one speaks of nobody.", "Name the target.")
    return tactic


def _subject(words: str, node: Node, names: Names) -> ClauseSpec:
    if folded(words) in _SUBJECTS:
        return ClauseSpec(_SUBJECTS[folded(words)])
    advice = "A clause is about I or my, an ally, a foe, or someone by name. "
    return ClauseSpec("named", _known(words, names.combatants, node, "combatant", advice))


def _clause(text: str, node: Node, names: Names) -> ClauseSpec:
    if found := _match(_COMPARED, re.sub(r"(?i)^round (?=[0-9])", "round = ", text)):
        measured, sign, number, percent = found.groups()
        figures: dict[str, Any] = {"comparison": _COMPARISONS[sign.lower()], "value": int(number)}
        if owned := _match(r"(?:(my)|(.+)'s?) (.+)", measured):
            measure = known_name(owned[3], ("health", *STATS), node, "measure")
            clause = _subject(owned[1] or owned[2], node, names)
            has_pools = {"me": names.is_pc, "named": clause.name in names.pcs}.get(clause.subject, True)
            if measure != "health" and not has_pools:
                raise node.error(f"an NPC has no {measure}.", "Use 'health'.")
            return replace(clause, measure=measure, percent=bool(percent), **figures)
        count = known_name(measured, _COUNTS, node, "count", "For points, write such as 'my health'. ")
        if percent:
            raise node.error(f"{count!r} is a count, not a share.", "Remove the %.")
        return ClauseSpec("fight", measure=count, **figures)
    if found := _match(r"(.+?) (?:is|am) (not )?(.+)", text):
        state = known_name(found[3], [*_STATES, *CONDITIONS, *names.buffs], node, "condition")
        return replace(_subject(found[1], node, names), state=state, negated=bool(found[2]))
    raise node.error(
        f"{text!r} is not understood.", "Write such as 'my health < 50%', 'a foe is stunned' or 'foes near >= 2'."
    )


def _action(tactic: TacticSpec, text: str, node: Node, names: Names) -> TacticSpec:
    effort = _match(r"(.+?),? (?:using|with) ([0-9]|no) effort", text)
    word, _, rest = (effort[1] if effort else text).partition(" ")
    verb = "use" if folded(word) == "cast" else folded(word)
    if verb == "heal" and (aided := _match(r"(.+) with (.+)", rest)):
        verb, rest = "use", f"{aided[2]} on {aided[1]}"
    if verb not in _VERBS:
        raise node.error(f"a tactic cannot {word!r}.", suggest(word, _VERBS))
    found = _match(_VERBS[verb], rest)
    if found is None:
        raise node.error(f"{text!r} is not understood.", f"docs/agents.md lists what may follow {verb!r}.")
    if effort:
        levels = int(effort[2]) if effort[2].isdigit() else 0
        if verb not in _WITH_EFFORT or levels > names.most_effort:
            why = f"the Effort score is {names.most_effort}" if verb in _WITH_EFFORT else "it has no roll"
            raise node.error(f"{levels} Effort cannot be used to {verb}: {why}.")
        tactic = replace(tactic, effort=levels)
    whom, thing = found.groupdict().get("whom"), found.groupdict().get("thing")
    if thing:
        what, known = {
            "move": ("zone", names.zones),
            "attempt": ("task", names.tasks),
            "smash": ("object", names.objects),
        }.get(verb, ("attack or ability", names.abilities))
        tactic = replace(tactic, thing=_known(thing, known, node, what))
    if whom and (pronoun := _WHOM.get(folded(whom).removeprefix("the "))):
        tactic = replace(tactic, whom=pronoun)
    elif whom:
        advice = "A target is them, me, the weakest, the nearest, the most dangerous, or a name. "
        tactic = replace(tactic, whom="named", name=_known(whom, names.combatants, node, "combatant", advice))
    is_hostile = verb in ("attack", "distract", "draw")
    if tactic.name and (is_hostile or verb in ("guard", "help", "heal")) and (tactic.name in names.foes) != is_hostile:
        raise node.error(f"{tactic.name} is {'an ally' if is_hostile else 'a foe'}, so this line could never fire.")
    return replace(tactic, verb=verb)
