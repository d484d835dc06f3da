"""What the effects in one place may name, and the checks of those names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from affray.engine.base.errors import suggest
from affray.engine.model.marks import CONDITIONS
from affray.engine.model.skills import BLOCK, BROAD_TASKS, DODGE
from affray.engine.queries.predicates import AND, BY, ITS, NOT, STATES, STATES_OF_2026
from affray.engine.specs.effects import TriggerSpec
from affray.engine.specs.values import DamageType, Recipients
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import check_each
from affray.scenarios.document.nodes import Node, Table, folded
from affray.scenarios.schema.editions import GenreName
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS, EffectEntry, NpcEntry

_DEFENSES_OF_2026 = {BLOCK: BLOCK, "blocking": BLOCK, DODGE: DODGE, "dodging": DODGE}

# Puts in reserve a group of which so many come at a time, and gives its name.
Summoner = Callable[[str | NpcEntry, int, Node], str]


@dataclass(frozen=True)
class RulesInPlay:
    """The version of the game that is played."""

    rules: str = "core"
    options: Sequence[str] = ()
    on_a_grid: bool = False
    has_creatures_intrusions: bool = True
    genre: GenreName = "standard"

    @property
    def has_wounds(self) -> bool:
        return self.rules == "cypher-2026"


@dataclass(frozen=True)
class Scope:
    """What the effects in one place may name, and their defaults there."""

    name: str
    call_up: Summoner
    send_for: Summoner  # for what happens only once
    split: Callable[[Node], object]
    lend: Callable[[EffectEntry, "Scope"], tuple[TriggerSpec, ...]]  # resolves a condition's triggers
    buffs: Sequence[str]
    skills: Sequence[str] = ()
    phases: Sequence[str] = ()
    # Whether the target is a foe, so that healing and the like must be meant for their owner.
    hostile: bool = False
    to: Recipients | None = None
    range: Any = "immediate"
    level: int | None = None
    type: DamageType = "might"
    after_a_blow: bool = False  # whether there are points for "as dealt" to stand for
    before_a_hit: bool = False  # whether there is a blow to cancel
    before_a_wound: bool = False  # and whether there is a wound to soften
    in_play: RulesInPlay = RulesInPlay()


def known_name(name: str, known: Iterable[str], node: Node, what: str, advice: str = "") -> str:
    names = list(known)
    for match in (str, folded):
        for each in names:
            if match(each) == match(name):
                return each
    raise node.error(f"there is no {what} {name!r}.", f"{advice}{suggest(name, names)}")


def refuse_as_of_2026(node: Node, what: str, scope: Scope) -> None:
    if not scope.in_play.has_wounds:
        raise node.error(
            f"{what} belongs to the 2026 edition, and cannot be played under the {scope.in_play.rules} rules.",
            "Add 'rules: cypher-2026' or --rules cypher-2026, or leave it out.",
        )


def known_states(entry: Entry, key: str, written: Iterable[str], scope: Scope, *more: str) -> tuple[str, ...]:
    """The words of a `while` or an `against`."""

    def state(word: str) -> str:
        negation = NOT if word.casefold().startswith(NOT) else ""
        plain, given = word[len(negation) :], [*scope.buffs, *CONDITIONS]
        known = [*scope.buffs, *STATES, *CONDITIONS, *more]
        known += [ITS + name for name in given if ITS in plain.casefold()]
        known += [BY + name for name in known if BY in plain.casefold()]
        parts = [plain] if negation or folded(plain) in map(folded, known) else plain.split(AND)
        names = [known_name(part, known, entry.at(key), "state") for part in parts]
        for name in names:
            if name.removeprefix(BY) in STATES_OF_2026 and name.removeprefix(BY) not in scope.buffs:
                refuse_as_of_2026(entry.at(key), repr(name), scope)
        return negation + AND.join(names)

    return check_each(state, written)


def known_skill(written: str, known: Sequence[str], node: Node, what: str, scope: Scope) -> str:
    """The 2026 edition calls its two defenses by either name. Under other rules, an ability may have such a name."""
    defense = _DEFENSES_OF_2026.get(folded(written))
    if defense is None or (not scope.in_play.has_wounds and folded(written) in map(folded, known)):
        return known_name(written, known, node, what)
    refuse_as_of_2026(node, f"the skill {written!r}", scope)
    return defense


def known_task(written: str, node: Node, scope: Scope) -> str:
    known = [*BROAD_TASKS, *FIGHTING_SKILLS, *scope.skills, *OTHER_SKILLS]
    return known_skill(written, known, node, "skill or kind of task", scope)


def node_within(entry: Entry, key: str, inner: str) -> Node:
    table = entry.at(key)
    return (table.get(inner) if isinstance(table, Table) else None) or table
