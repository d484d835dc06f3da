"""What an effect may say. A field here is a key of the scenario format too."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar, get_type_hints

from msgspec import Meta

from affray.engine.specs.values import (
    Amount,
    Band,
    Bar,
    Change,
    ConditionName,
    DamageType,
    Depletion,
    Dice,
    Element,
    Grant,
    Heading,
    Leaving,
    Level,
    Natural,
    Percent,
    Pick,
    Rate,
    Recipients,
    Renewal,
    Resistances,
    Rounds,
    Several,
    Severity,
    Stat,
    States,
    Tag,
    Terse,
    Until,
    When,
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
_OF_WHAT_LASTS = GoesWith(("condition", "buff", "curse", "zone", "summon"))
_OF_A_ZONE = GoesWith(("zone",))
_OF_A_MOVE = GoesWith(("move",))


class SituationSpec(Terse, frozen=True):
    """When a condition's figures count."""

    during: States = ()  # of its bearer
    against: States = ()  # of the opponent
    only: tuple[Tag, ...] = ()  # of the blow that is dealt or defended against
    tasks: tuple[str, ...] = ()
    untrained: bool = False


class FeatSpec(Terse, frozen=True):
    """A task at which an effect's owner must succeed first."""

    stat: Stat
    difficulty: Level | None = None  # with none, the target's level
    skill: str = ""
    of_the_condition: bool = False  # the difficulty is the level of what the effect would dispel
    harder_for: str = ""  # a step for each condition of this name that the target has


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
    pool: Annotated[Literal[Stat, "any"] | None, GoesWith(("heal",))] = None

    condition: str | None = None  # a built-in one, or the name of a buff or curse
    rounds: Annotated[Rounds | None, _OF_WHAT_LASTS] = None
    escape: Annotated[Stat | None, _OF_A_CONDITION] = None
    escape_is_action: bool = False
    until: Annotated[Until | tuple[Until, ...] | None, _OF_WHAT_LASTS] = None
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
    only: Annotated[tuple[Tag, ...], GoesWith(("extra_damage", "strike", "lessens", "ignores"))] = ()  # the blows meant
    each_round: Annotated[tuple["EffectSpec", ...], _OF_A_CONDITION] = ()
    each_day: Annotated[tuple["EffectSpec", ...], _OF_A_CONDITION] = ()

    remove: Annotated[tuple[str, ...], Verb("anyone", needs_a_fight=False)] = ()
    knock_back: Annotated[bool, Verb("a foe")] = False
    strike: Annotated[bool, Verb("a foe")] = False
    urge: Annotated[bool, Verb("oneself")] = False
    summon: Annotated[str | None, Verb("oneself")] = None  # a group that waits in reserve
    count: Annotated[Several, GoesWith(("summon", "mend", "soothe"))] = 1
    split: Annotated[bool, Verb("oneself")] = False
    phase: Annotated[str | None, Verb("oneself")] = None
    leave: Annotated[Leaving | None, Verb("oneself")] = None

    then: tuple["EffectSpec", ...] = ()
    otherwise: Annotated[tuple["EffectSpec", ...], GoesWith(("defense", "task"))] = ()
    one_of: tuple["EffectSpec", ...] = ()
    permanent: Annotated[bool, _OF_DAMAGE] = False
    injury: Annotated[bool, _OF_A_CONDITION] = False  # its condition outlasts the fight
    weakness: Annotated[Mapping[Stat, Amount], _OF_A_CONDITION] = {}
    away: Annotated[bool, _OF_A_CONDITION] = False  # its bearer is out of the fight for as long as it lasts
    training: Annotated[bool, GoesWith(("eases",))] = False  # what it eases counts as skill

    pick: Annotated[Pick, GoesWith(("targets",))] = "weakest"
    around_target: Annotated[bool, GoesWith(("to",))] = False
    from_level: Level = 0
    task: FeatSpec | None = None
    dice: Dice = ()  # its damage or healing is what they come to when each shows 1
    halved: bool = False  # of an echo
    raises: Annotated[bool, GoesWith(("heal", "steps_up", "mend", "soothe"))] = False  # it works on the dead

    lasts_while: Annotated[States, _OF_WHAT_LASTS] = ()
    concentration: Annotated[bool, _OF_WHAT_LASTS] = False
    afterwards: Annotated[tuple["EffectSpec", ...], _OF_WHAT_LASTS] = ()
    stacks: Annotated[Several, _OF_A_CONDITION] = 1
    counts: Annotated[SituationSpec | None, _OF_A_CONDITION] = None
    bonus_effort: Annotated[Mapping[str, Several], _OF_A_CONDITION] = {}
    pierces: Annotated[Amount, _OF_A_CONDITION] = 0
    exposed: Annotated[Change, _OF_A_CONDITION] = 0  # added to the blows that hit its bearer
    armor_against: Annotated[Mapping[Tag, Amount], _OF_A_CONDITION] = {}
    immune: Annotated[tuple[Literal[Tag, ConditionName], ...], _OF_A_CONDITION] = ()
    pools: Annotated[Mapping[Literal[Stat, "health"], Amount], _OF_A_CONDITION] = {}
    recovery: Annotated[Change | Literal["double"], _OF_A_CONDITION] = 0
    movement: Annotated[Literal[Rate, "half"] | None, _OF_A_CONDITION] = None
    grants: Annotated[tuple[Grant, ...], _OF_A_CONDITION] = ()
    within: Annotated[Band | None, GoesWith(("grants",))] = None  # how far the sight that it grants reaches
    pays_with: Annotated[Mapping[Stat, tuple[Stat, ...]], _OF_A_CONDITION] = {}  # the pools that may stand in for each
    at_best: Annotated[Literal["impaired", "debilitated"] | None, _OF_A_CONDITION] = None
    bars: Annotated[tuple[Bar, ...], _OF_A_CONDITION] = ()
    rides: Annotated[bool, GoesWith(("buff",))] = False  # its bearer and its cause move as one
    triggers: Annotated[tuple["TriggerSpec", ...], _OF_A_CONDITION] = ()

    area: Annotated[Band | None, _OF_A_ZONE] = None  # this makes its condition a zone
    catches: Annotated[Literal["foes", "allies", "everyone"], _OF_A_ZONE] = "everyone"
    inside: Annotated[tuple["EffectSpec", ...], _OF_A_ZONE] = ()
    crossing: Annotated[tuple["EffectSpec", ...], _OF_A_ZONE] = ()
    light: Annotated[Literal["bright", "dim", "dark"] | None, _OF_A_ZONE] = None
    blocks: Annotated[tuple[Literal["movement", "attacks"], ...], _OF_A_ZONE] = ()
    follows: Annotated[bool, _OF_A_ZONE] = False

    move: Annotated[Heading | None, Verb("anyone")] = None
    distance: Annotated[Band, _OF_A_MOVE] = "short"
    teleport: Annotated[bool, _OF_A_MOVE] = False
    leap: Annotated[bool, _OF_A_MOVE] = False
    transfer: Annotated[Amount, Verb("oneself")] = 0  # points, from its fullest pool to its emptiest
    extra_action: Annotated[bool, Verb("oneself")] = False
    recover: Annotated[bool, Verb("oneself")] = False
    takes_a_rest: Annotated[bool, GoesWith(("recover",))] = False  # the roll is one of the day's
    cancel: Annotated[bool, Verb("oneself")] = False  # the blow that would hit
    spend: Annotated[str | None, Verb("oneself")] = None  # one of a condition's stacks
    dispel: Annotated[tuple[Literal[Tag, "boons", "afflictions", "zones"], ...], Verb("anyone")] = ()
    of_level: Annotated[Level | None, GoesWith(("dispel",))] = None
    at_most: Annotated[Several | None, GoesWith(("dispel",))] = None
    ruin: Annotated[Literal["weapon", "cypher", "artifact"] | None, Verb("a foe")] = None
    set_off: Annotated[bool, Verb("a foe")] = False  # one of its cyphers

    # These are about wounds.
    mend: Annotated[Severity | None, Verb("oneself", needs_a_fight=False)] = None  # its worst, up to this, is gone
    soothe: Annotated[Severity | None, Verb("oneself", needs_a_fight=False)] = None  # or is one severity less
    soften: Annotated[Amount, Verb("oneself")] = 0  # severities, off the wound that is about to be taken
    lessens: Annotated[Amount, _OF_A_CONDITION] = 0  # severities, off each wound that its bearer takes
    ignores: Annotated[tuple[Severity, ...], _OF_A_CONDITION] = ()
    unhindered: Annotated[Amount, _OF_A_CONDITION] = 0  # steps, of those by which wounds hinder
    blocks_with: Annotated[Stat | None, _OF_A_CONDITION] = None
    extra_attack: Annotated[bool, _OF_A_CONDITION] = False  # its bearer is owed one, for which it `counts`
    late_block: Annotated[Literal["as usual", "hindered"] | None, _OF_A_CONDITION] = None  # after a failed dodge


class TriggerSpec(Terse, frozen=True):
    name: str
    when: When
    effects: tuple[EffectSpec, ...]
    at_health: Amount = 0
    losses: Several = 1
    only: tuple[Tag, ...] = ()
    unless: tuple[Tag, ...] = ()
    at_least: Amount = 0
    uses: Several | None = None
    recharge: Amount = 0
    during: States = ()
    rolled: Natural = 0
    cost: Amount = 0
    stat: Stat = "intellect"
    once_a_round: bool = False
    tasks: tuple[str, ...] = ()  # those that it rerolls, when it "fails"
    xp: Amount = 0
    per: Renewal = "fight"  # when its uses come back
    shares: str = ""  # all of its owner's that give this name count their uses together
    depletion: Depletion | None = None
    artifact: bool = False
    optional: bool = False  # whether its owner's agent is asked
    against: States = ()  # of the other party
    range: Band | None = None  # how near the other party must be
    becomes: Natural = 0  # what the die is turned to, in place of a reroll
    not_rolled: Natural = 0  # the natural roll that it cannot mend
    or_stat: Stat | None = None
    with_effort: bool = False  # it answers only a blow that Effort went into
    wounds: tuple[Severity, ...] = ()  # those that it answers, when it "would be wounded"
    blocked: bool = False  # it answers only what a block has let through
    eased: Amount = 0  # of a second try
    assets: Amount = 0
    same_die: bool = False  # the second try keeps the number that was rolled
    trained: bool = False  # it mends only a task in which its owner is trained


Effects = tuple[EffectSpec, ...]


def _marked(kind: type[_Mark]) -> dict[str, _Mark]:
    marks = ((name, mark) for name, hint in _HINTS.items() for mark in getattr(hint, "__metadata__", ()))
    return {name: mark for name, mark in marks if isinstance(mark, kind)}


_HINTS = get_type_hints(EffectSpec, include_extras=True)
VERBS = _marked(Verb)
COMPANIONS = {name: mark.keys for name, mark in _marked(GoesWith).items()}
