"""What an effect may say. A field here is a key of the scenario format too."""

from collections.abc import Mapping
from typing import Annotated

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


class EffectSpec(Terse, frozen=True):
    """One sentence of the vocabulary: to whom, behind what roll, and what then happens."""

    name: str
    to: Recipients = "target"
    range: Band = "immediate"
    chance: Percent = 100
    defense: Stat | None = None
    level: Level | None = None
    tags: tuple[Element, ...] = ()
    during: States = ()  # of its owner
    against: States = ()  # of each recipient
    up_to_level: Level | None = None
    targets: Several | None = None

    echo: bool = False  # the damage or healing is that of the blow that set it off
    damage: Amount = 0
    type: DamageType = "might"
    ignores_armor: Amount = 0
    drain: bool = False
    lasting: bool = False
    steps: Annotated[int, Meta(ge=-3, le=3)] = 0  # down the damage track
    heal: Amount = 0
    pool: Stat | None = None

    condition: str | None = None  # a built-in one, or the name of a buff or curse
    rounds: Rounds | None = None
    escape: Stat | None = None
    escape_is_action: bool = False
    until: Until | None = None
    pins: bool = False
    carries: bool = False
    untouchable: bool = False
    evades: Mapping[Tag, Change] = {}
    eases: Mapping[str, Change] = {}
    asset: bool = False
    armor: Change = 0
    resist: Resistances = {}
    edge: Mapping[Stat, Amount] = {}
    extra_damage: Change = 0
    only: tuple[Tag, ...] = ()  # the blows that get the extra damage
    each_round: tuple["EffectSpec", ...] = ()
    each_day: tuple["EffectSpec", ...] = ()

    remove: tuple[str, ...] = ()
    knock_back: bool = False
    strike: bool = False
    urge: bool = False
    summon: str | None = None  # a group that waits in reserve
    count: Several = 1
    split: bool = False
    phase: str | None = None
    leave: Leaving | None = None

    then: tuple["EffectSpec", ...] = ()
    otherwise: tuple["EffectSpec", ...] = ()
    one_of: tuple["EffectSpec", ...] = ()
    permanent: bool = False
    injury: bool = False  # its condition outlasts the fight
    weakness: Mapping[Stat, Amount] = {}
    away: bool = False  # its bearer is out of the fight for as long as it lasts
    training: bool = False  # what it eases counts as skill


Effects = tuple[EffectSpec, ...]
