"""What an effect may say. A field here is a key of the scenario format too."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar, get_type_hints

from msgspec import Meta

from affray.engine.specs.values import (
    Amount,
    Band,
    Change,
    DamageType,
    Element,
    Leaving,
    Level,
    Percent,
    Recipients,
    Resistances,
    Rounds,
    Several,
    Stat,
    States,
    Tag,
    Terse,
    Until,
)

_Mark = TypeVar("_Mark")


@dataclass(frozen=True)
class Verb:
    """Marks a field as something that an effect does, other than to hurt, heal or give a condition.

    One that is true or false may be written as a bare word, such as `knock back`.
    """

    meant_for: Literal["a foe", "oneself", "anyone"]  # which decides its target, when the scenario names none
    needs_a_fight: bool = True  # so it cannot happen `each_day`


@dataclass(frozen=True)
class GoesWith:
    """Marks a field that means nothing without one of these keys, so that a scenario may not give it alone."""

    keys: tuple[str, ...]


_OF_DAMAGE = GoesWith(("damage",))
_OF_A_CONDITION = GoesWith(("condition", "buff", "curse"))


class EffectSpec(Terse, frozen=True):
    """One sentence of the vocabulary: to whom, behind what roll, and what then happens."""

    name: str
    to: Recipients = "target"
    range: Annotated[Band, GoesWith(("to",))] = "immediate"
    chance: Percent = 100
    defense: Stat | None = None
    level: Level | None = None
    tags: tuple[Element, ...] = ()
    during: States = ()  # of its owner
    against: States = ()  # of each recipient
    up_to_level: Level | None = None
    targets: Annotated[Several | None, GoesWith(("to",))] = None

    echo: bool = False  # the damage or healing is that of the blow that set it off
    damage: Amount = 0
    type: Annotated[DamageType, _OF_DAMAGE] = "might"
    ignores_armor: Annotated[Amount, _OF_DAMAGE] = 0
    drain: Annotated[bool, _OF_DAMAGE] = False
    lasting: Annotated[bool, _OF_DAMAGE] = False
    steps: Annotated[int, Meta(ge=-3, le=3)] = 0  # down the damage track
    heal: Amount = 0
    pool: Annotated[Stat | None, GoesWith(("heal",))] = None

    condition: str | None = None  # a built-in one, or the name of a buff or curse
    rounds: Annotated[Rounds | None, _OF_A_CONDITION] = None
    escape: Annotated[Stat | None, _OF_A_CONDITION] = None
    escape_is_action: bool = False
    until: Annotated[Until | None, _OF_A_CONDITION] = None
    pins: Annotated[bool, _OF_A_CONDITION] = False
    carries: Annotated[bool, _OF_A_CONDITION] = False
    untouchable: Annotated[bool, _OF_A_CONDITION] = False
    evades: Annotated[Mapping[Tag, Change], _OF_A_CONDITION] = {}
    eases: Annotated[Mapping[str, Change], _OF_A_CONDITION] = {}
    asset: Annotated[bool, GoesWith(("eases",))] = False
    armor: Annotated[Change, _OF_A_CONDITION] = 0
    resist: Annotated[Resistances, _OF_A_CONDITION] = {}
    edge: Annotated[Mapping[Stat, Amount], _OF_A_CONDITION] = {}
    extra_damage: Annotated[Change, _OF_A_CONDITION] = 0
    only: Annotated[tuple[Tag, ...], GoesWith(("extra_damage",))] = ()  # the blows that get the extra damage
    each_round: Annotated[tuple["EffectSpec", ...], _OF_A_CONDITION] = ()
    each_day: Annotated[tuple["EffectSpec", ...], _OF_A_CONDITION] = ()

    remove: Annotated[tuple[str, ...], Verb("anyone", needs_a_fight=False)] = ()
    knock_back: Annotated[bool, Verb("a foe")] = False
    strike: Annotated[bool, Verb("a foe")] = False
    urge: Annotated[bool, Verb("oneself")] = False
    summon: Annotated[str | None, Verb("oneself")] = None  # a group that waits in reserve
    count: Annotated[Several, GoesWith(("summon",))] = 1
    split: Annotated[bool, Verb("oneself")] = False
    phase: Annotated[str | None, Verb("oneself")] = None
    leave: Annotated[Leaving | None, Verb("oneself")] = None

    then: tuple["EffectSpec", ...] = ()
    otherwise: Annotated[tuple["EffectSpec", ...], GoesWith(("defense",))] = ()
    one_of: tuple["EffectSpec", ...] = ()
    permanent: Annotated[bool, _OF_DAMAGE] = False
    injury: Annotated[bool, _OF_A_CONDITION] = False  # its condition outlasts the fight
    weakness: Annotated[Mapping[Stat, Amount], _OF_A_CONDITION] = {}
    away: Annotated[bool, _OF_A_CONDITION] = False  # its bearer is out of the fight for as long as it lasts
    training: Annotated[bool, GoesWith(("eases",))] = False  # what it eases counts as skill


Effects = tuple[EffectSpec, ...]


def _marked(kind: type[_Mark]) -> dict[str, _Mark]:
    marks = ((name, mark) for name, hint in _HINTS.items() for mark in getattr(hint, "__metadata__", ()))
    return {name: mark for name, mark in marks if isinstance(mark, kind)}


_HINTS = get_type_hints(EffectSpec, include_extras=True)
VERBS = _marked(Verb)
COMPANIONS = {name: mark.keys for name, mark in _marked(GoesWith).items()}
