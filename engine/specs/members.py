"""PCs and NPCs, with their attacks, triggers and tactics."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from affray.engine.specs.effects import Effects, TriggerSpec
from affray.engine.specs.values import (
    Amount,
    Awareness,
    Band,
    Bonus,
    Change,
    ConditionName,
    DamageType,
    Depletion,
    EffortScore,
    Element,
    Genre,
    Level,
    Moment,
    Nature,
    NpcTask,
    Pool,
    Rate,
    Recovery,
    Renewal,
    Resistances,
    Rounds,
    Sense,
    Several,
    Size,
    Stat,
    States,
    Tag,
    Temperament,
    Terse,
    Tier,
    Timing,
    Track,
    WeaponKind,
    Weight,
    WoundCounts,
)


class AbilitySpec(Terse, frozen=True):
    """An attack, an ability or a cypher: whatever takes an action to use."""

    name: str
    damage: Amount
    weight: Weight | None = None
    source: Literal["attack", "ability", "cypher"] = "attack"
    target: Literal["foe", "ally", "self"] = "foe"
    range: Band = "immediate"
    stat: Stat = "might"
    type: DamageType = "might"
    defense: Stat = "speed"
    level: Level | None = None
    cost: Amount = 0
    uses: Several | None = None
    recharge: Amount = 0
    power: bool = False
    held: bool = False
    practiced: bool = True
    automatic: bool = False
    underwater: bool = False
    kind: tuple[WeaponKind, ...] = ()
    tags: tuple[Element, ...] = ()
    ignores_armor: Amount = 0
    miss_damage: Amount = 0
    drain: bool = False
    area: Band | None = None
    centred: bool = False
    friendly_fire: bool = False
    strikes: Several = 1
    targets: Several = 1
    also: tuple[str, ...] = ()
    group: Several = 1
    effects: Effects = ()
    eased: Change = 0
    ignores_cover: bool = False
    only_stat: bool = False
    effort: EffortScore = 0  # levels that are part of its cost
    charge: Band | None = None
    during: States = ()
    against: States = ()
    up_to_level: Level | None = None
    bend: Level = 0  # the difficulty of the task that makes it work at all
    xp: Amount = 0
    per: Renewal = "fight"  # when its uses come back
    shares: str = ""  # all of its owner's that give this name count their uses together
    depletion: Depletion | None = None
    artifact: bool = False
    free: bool = False  # it takes no action
    free_effort: EffortScore = 0
    or_stat: Stat | None = None
    catches_user: bool = False
    together: bool | Band = False  # its later targets must be next to the first, or so near it
    shared_effort: bool = False  # Effort counts for each of its blows
    area_effort: bool = False  # Effort on damage counts as it does for an area
    timing: Timing | None = None  # with none, it goes by its weight
    intrusion_range: Annotated[int, Meta(ge=1, le=20)] = 1  # the highest natural roll that brings an intrusion
    cost_rises: Amount = 0  # by so much for each use that has not come back
    afterwards: Effects = ()  # once the attack is done, hit or miss
    wrecks: Level = 0  # the levels that each object in its area loses
    separate: bool = False  # each of its `also` is an extra attack


class CreatureIntrusionSpec(Terse, frozen=True):
    """A creature's own GM intrusion (A13). With no `when`, it may come at any time."""

    name: str
    effects: Effects
    when: Moment | None = None
    range: Band | None = None  # how near the PC must be
    during: States = ()
    against: States = ()
    only: tuple[Tag, ...] = ()


class PartSpec(Terse, frozen=True):
    name: str
    ignores_armor: Amount = 0
    effects: Effects = ()


class ClauseSpec(Terse, frozen=True):
    """One test in the "if" of a tactic: `subject`'s `measure` is compared with `value`, or it is in a `state`."""

    subject: Literal["me", "ally", "foe", "named", "fight"]
    name: str = ""
    measure: str = ""
    comparison: Literal["<", "<=", "=", ">=", ">"] = "="
    value: Amount = 0
    percent: bool = False
    state: str = ""
    negated: bool = False


class TacticSpec(Terse, frozen=True):
    """One line of a priority list."""

    text: str
    verb: str
    clauses: tuple[ClauseSpec, ...] = ()
    whom: Literal["anyone", "them", "me", "named", "weakest", "nearest", "most dangerous"] = "anyone"
    name: str = ""
    thing: str = ""  # the attack, ability, zone, task or object
    effort: EffortScore | None = None


class Member(Terse, frozen=True, kw_only=True, tag_field="kind"):
    name: str
    group: str  # the name before numbering
    zone: str
    attacks: tuple[AbilitySpec, ...]
    movement: Rate = "short"
    arrives: Rounds | Literal["summoned"] | None = None
    awareness: Awareness = "aware"
    current: Mapping[Literal[Stat, "health"], Amount] = {}
    ruthless: bool = False
    wary: bool = False
    flying: bool = False
    aquatic: bool = False
    mounted: bool = False
    senses: tuple[Sense, ...] = ()
    immune: tuple[Literal[Tag, ConditionName], ...] = ()
    resist: Resistances = {}
    vulnerable: Mapping[Tag, Amount | Literal["double"]] = {}
    conditions: Effects = ()
    triggers: tuple[TriggerSpec, ...] = ()
    parts: tuple[PartSpec, ...] = ()
    tactics: tuple[TacticSpec, ...] = ()
    damage_cap: Mapping[Tag, Amount] = {}
    absorbs: tuple[Tag, ...] = ()
    bypassed_by: tuple[Tag, ...] = ()
    nature: tuple[Nature, ...] = ()
    teleports: bool = False
    size: Size = "normal"  # which matters only on a grid
    spent: Mapping[str, Several] = {}  # the uses that are gone already, by ability or trigger
    depleted: tuple[str, ...] = ()


class Pc(Member, frozen=True, kw_only=True, tag="pc"):
    tier: Tier
    might: Pool
    speed: Pool
    intellect: Pool
    effort: EffortScore
    edge: Mapping[Stat, Amount] = {}
    armor: Weight | Amount = 0
    armor_practice: Amount = 0
    shield: bool = False
    training: Mapping[str, Annotated[int, Meta(ge=1, le=3)]] = {}
    inabilities: tuple[str, ...] = ()
    assets: Mapping[str, Amount] = {}
    track: Track = "hale"
    xp: Amount = 0
    recovery: Bonus = 0
    rests_used: Annotated[int, Meta(ge=0, le=7)] = 0
    quick_rests: Annotated[int, Meta(ge=0, le=4)] = 1
    extra_armor: Amount = 0
    weakness: Mapping[Stat, Amount] = {}
    hardy: bool = False
    # These two come from the earlier fights of a day.
    lasting: Mapping[Stat, Amount] = {}
    treated: bool = False
    permanent: Mapping[Stat, Amount] = {}
    active_days: Annotated[int, Meta(ge=0, le=2)] = 0  # toward the next point of lasting damage to return
    cypher_limit: Amount | None = None  # only if it carries more
    ten_minute_rests: Annotated[int, Meta(ge=0, le=3)] = 1
    stat_for: Mapping[Literal["might defense", "speed defense", "intellect defense", "initiative", "block"], Stat] = {}
    # The rest are for a PC who takes wounds, and so has no damage track.
    wounds: WoundCounts = {}  # how many it can bear
    wounded: WoundCounts = {}  # how many it starts with
    shield_wounds: WoundCounts = {}
    shield_wounded: WoundCounts = {}
    recoveries_used: tuple[Recovery, ...] = ()  # in place of `rests_used`, since they may come in any order
    genre: Genre = "standard"
    armor_freely_used: bool = True
    rally_discount: Amount = 0
    unhindered: Amount = 0
    no_intrusion_on: tuple[str, ...] = ()  # the tasks at which a natural 1 is only a failure


class Npc(Member, frozen=True, kw_only=True, tag="npc"):
    level: Level
    health: Pool
    armor: Amount = 0
    levels: Mapping[NpcTask, Level] = {}
    phases: tuple["PhaseSpec", ...] = ()
    temperament: Temperament = "cunning"
    intrusions: tuple[CreatureIntrusionSpec, ...] = ()
    master: str | None = None  # the group of the one whom it follows


class PhaseSpec(Terse, frozen=True):
    name: str
    form: Npc
    at_health: Amount | None = None  # None when only an effect leads to it
    fresh_health: bool = False
    keeps_conditions: bool = False
    effects: Effects = ()
