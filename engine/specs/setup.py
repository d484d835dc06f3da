"""`Setup`: a scenario with every default filled in, as frozen plain data.

Records hold it, so a field may be added (with a default) but never renamed or removed.
Not compiled: mypyc would drop `frozen` and `tag` from the structs.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from affray.engine.base.terms import MOST_EFFORT
from affray.engine.base.text import is_plain_text

Stat = Literal["might", "speed", "intellect"]
DamageType = Literal["might", "speed", "intellect", "ambient"]
Weight = Literal["light", "medium", "heavy"]
Band = Literal["immediate", "short", "long", "very long"]
Rate = Literal["none", "immediate", "short", "long", "very long"]
Terrain = Literal["open", "rough", "difficult"]
Water = Literal["none", "deep", "underwater"]
Cover = Literal["none", "partial", "full"]
Light = Literal["normal", "dim", "very dim", "dark"]
Mist = Literal["none", "mist", "dense"]
Gravity = Literal["normal", "low", "high", "zero"]
Fate = Literal["killed", "captured", "spared"]
Track = Literal["hale", "impaired", "debilitated"]
Awareness = Literal["aware", "on guard", "unaware"]
WeaponKind = Literal["slashing", "stabbing", "crushing", "reaching"]
Rules = Literal["core", "streamlined"]
RULESETS = get_args(Rules)
Option = Literal[
    "group initiative", "trade damage", "lasting damage", "modify abilities", "choose to roll", "under attack",
    "extended range", "major d6", "weapon distinctions", "special rolls", "trinary", "damage dice",
]  # fmt: skip
Size = Literal["normal", "big", "huge"]
Sense = Literal["dark sight", "true sight", "sight only", "dim sight"]
Nature = Literal["evil", "machine", "mad science", "supernatural", "undead"]
Targeting = Literal["best", "weakest", "nearest", "most dangerous", "random", "spread"]
Temperament = Literal["mindless", "beast", "brute", "cunning", "loyal"]
Gm = Literal["hands off", "typical"]
Moment = Literal["hits", "misses", "is hit", "falls"]
Leaving = Literal["flees", "yields", "vanishes"]
Until = Literal["damaged", "attacks", "attacked"]
Recipients = Literal["target", "self", "foes", "allies", "everyone"]
NpcTask = Literal["attack", "melee", "ranged", "initiative", "might defense", "speed defense", "intellect defense"]
Element = Literal[
    "acid", "cold", "cold iron", "disease", "electricity", "energy", "fire", "holy", "light", "magic", "necrotic",
    "poison", "psychic", "radiation", "silver", "sonic",
]  # fmt: skip
# An attack has these without saying so.
Manner = Literal[
    "physical", "mundane", "melee", "ranged", "area", "single target", "unarmed", "missile", "falling", "fear", "charm"
]
Tag = Literal[Element, Manner, WeaponKind, DamageType]
ConditionName = Literal[
    "asleep", "bleeding", "blinded", "burning", "controlled", "dazed", "deafened", "disarmed", "diseased",
    "distracted", "flying", "frightened", "hampered", "held", "hidden", "invisible", "paralyzed", "poisoned", "prone",
    "stunned", "suffocating",
]  # fmt: skip
When = Literal[
    "fight starts", "turn starts", "turn ends", "hits", "misses", "fells", "is hit", "is damaged", "defends well",
    "is wounded", "falls", "ally falls", "is missed", "fails", "foe leaves", "moves",
]  # fmt: skip

Amount = Annotated[int, Meta(ge=0, le=100_000)]
Bonus = Annotated[int, Meta(ge=-1_000, le=100_000)]
Change = Annotated[int, Meta(ge=-1_000, le=1_000)]
Pool = Annotated[int, Meta(ge=1, le=100_000)]
Several = Annotated[int, Meta(ge=1, le=100)]
Level = Annotated[int, Meta(ge=0, le=20)]
Tier = Annotated[int, Meta(ge=1, le=20)]
EffortScore = Annotated[int, Meta(ge=0, le=MOST_EFFORT)]
Rounds = Annotated[int, Meta(ge=1, le=10_000)]
Percent = Annotated[int, Meta(ge=1, le=100)]
Natural = Annotated[int, Meta(ge=0, le=20)]
States = tuple[str, ...]
Resistances = Mapping[Tag, Amount | Literal["half"]]

MOST_COMBATANTS = 1_000
MOST_METRES = 3_000
MOST_SQUARES = 4_096
ALL_ARMOR = 100_000
# The options that do not fit a ruleset, and why.
MISFITS = {
    ("core", "trinary"): "trinary changes the streamlined roll against level + 10, which the core rules do not make",
    ("core", "special rolls"): "special-rolls restores the results of 17 to 19, which the core rules have already",
    ("streamlined", "major d6"): "major-d6 lets a 20 reach further, and under the streamlined rules a 20 never fails",
}


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Terse(Frozen, frozen=True, omit_defaults=True):
    """Records leave out its defaults, which therefore never change."""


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


class TriggerSpec(Terse, frozen=True):
    name: str
    when: When
    effects: Effects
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


class PrintedSpec(Terse, frozen=True):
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
    training: Mapping[str, Annotated[int, Meta(ge=1, le=2)]] = {}
    inabilities: tuple[str, ...] = ()
    assets: Mapping[str, Amount] = {}
    track: Track = "hale"
    xp: Amount = 0
    recovery: Bonus = 0
    rests_used: Annotated[int, Meta(ge=0, le=4)] = 0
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


class Npc(Member, frozen=True, kw_only=True, tag="npc"):
    level: Level
    health: Pool
    armor: Amount = 0
    levels: Mapping[NpcTask, Level] = {}
    phases: tuple["PhaseSpec", ...] = ()
    temperament: Temperament = "cunning"
    intrusions: tuple[PrintedSpec, ...] = ()


class PhaseSpec(Terse, frozen=True):
    name: str
    form: Npc
    at_health: Amount | None = None  # None when only an effect leads to it
    fresh_health: bool = False
    keeps_conditions: bool = False
    effects: Effects = ()


class AgentSpec(Frozen, frozen=True):
    name: str = "tactical"
    settings: Mapping[str, int | float | str] = {}


class GoalSpec(Terse, frozen=True):
    kind: Literal["hold out", "reach", "fell", "task", "break"]
    subject: str = ""  # the zone, combatant or group, task or object
    rounds: Rounds = 1
    who: str | None = None
    or_put_away: bool = False


class Team(Frozen, frozen=True):
    name: str
    members: Annotated[tuple[Pc | Npc, ...], Meta(min_length=1)]
    agent: AgentSpec = AgentSpec()
    on_defeat: Fate = "killed"
    goals: tuple[GoalSpec, ...] = ()

    @property
    def has_pcs(self) -> bool:
        return any(isinstance(member, Pc) for member in self.members)


class Zone(Terse, frozen=True):
    name: str
    terrain: Terrain = "open"
    water: Water = "none"
    cover: Cover = "none"
    elevation: Change = 0
    light: Light = "normal"
    mist: Mist = "none"
    shaking: bool = False
    exit: bool = False
    hazard: Effects = ()
    drop: Amount = 0  # centimetres
    drop_to: str | None = None
    cramped: bool = False


class Link(Terse, frozen=True):
    origin: str
    to: str
    centimetres: Annotated[int, Meta(ge=1, le=100 * MOST_METRES)]
    measured: bool = False  # given in metres rather than by band
    sight: bool = True
    walk: bool = True
    one_way: bool = False
    terrain: Terrain = "open"
    water: Water = "none"
    cover: Cover = "none"


class GridSpec(Frozen, frozen=True):
    """A map of squares. The `legend` gives the zone of each mark, and any other mark is a wall."""

    rows: Annotated[tuple[str, ...], Meta(min_length=1)]
    legend: Mapping[str, str]

    def __post_init__(self) -> None:
        if len(set(map(len, self.rows))) > 1 or not 0 < len(self.rows) * len(self.rows[0]) <= MOST_SQUARES:
            raise ValueError(f"a grid has rows of one length, and from 1 to {MOST_SQUARES} squares")

    @property
    def squares(self) -> list[str]:
        """Their names, row by row: A1, B1 and so on."""
        columns = [column_name(column) for column in range(len(self.rows[0]))]
        return [f"{column}{row}" for row in range(1, len(self.rows) + 1) for column in columns]

    @property
    def open_squares(self) -> list[str]:
        return [name for name, mark in zip(self.squares, "".join(self.rows), strict=True) if mark in self.legend]


def column_name(column: int) -> str:
    """From 0: A to Z, and then AA."""
    return ("" if column < 26 else column_name(column // 26 - 1)) + chr(ord("A") + column % 26)


class TaskSpec(Terse, frozen=True):
    name: str
    stat: Stat
    difficulty: Level
    zone: str | None = None
    team: str | None = None
    skill: str | None = None
    initial_cost: Amount = 0
    successes: Several = 1
    success: Effects = ()
    failure: Effects = ()
    minor: Effects = ()
    major: Effects = ()


class ObjectSpec(Terse, frozen=True):
    name: str
    zone: str
    level: Level
    broken: Effects = ()


class IntrusionSpec(Terse, frozen=True):
    name: str
    effects: Effects
    weight: Several = 1
    round: Rounds | None = None  # offered by the GM then, rather than drawn on a natural 1
    who: str | None = None


class Setup(Frozen, frozen=True):
    name: str
    teams: Annotated[tuple[Team, ...], Meta(min_length=2)]
    zones: tuple[Zone, ...]
    links: tuple[Link, ...] = ()
    rules: Rules = "core"
    options: tuple[Option, ...] = ()
    max_rounds: Rounds = 100
    gravity: Gravity = "normal"
    open_ground: Zone = Zone("")  # what holds at the waypoints of long links
    tasks: tuple[TaskSpec, ...] = ()
    objects: tuple[ObjectSpec, ...] = ()
    intrusions: tuple[IntrusionSpec, ...] = ()
    unmodelled: tuple[str, ...] = ()
    grid: GridSpec | None = None
    gm: Literal[Gm, "by the agents"] = "hands off"

    def __post_init__(self) -> None:
        """Scenario files get finer checks, with lines. These also guard what is read from records."""
        for text in () if _is_plainly_plain(self) else _texts_in(msgspec.to_builtins(self)):
            if not is_plain_text(text):
                raise ValueError(f"{text!r} holds a control character")
        members = self.members
        _require_distinct("team", (team.name for team in self.teams))
        _require_distinct("zone", (zone.name for zone in self.zones))
        _require_distinct("combatant", (member.name for member in members))
        _require_distinct("task", (task.name for task in self.tasks))
        _require_distinct("object", (each.name for each in self.objects))
        forms = [phase.form for member in members if isinstance(member, Npc) for phase in member.phases]
        for member in (*members, *forms):
            names = [attack.name for attack in member.attacks]
            _require_distinct("attack", names)
            _require_known("attack", (name for attack in member.attacks for name in attack.also), names)
        goals = [goal for team in self.teams for goal in team.goals]
        places = [
            *(each.zone for each in (*members, *forms, *self.tasks, *self.objects)),
            *(zone.drop_to for zone in (*self.zones, self.open_ground)),
            *(end for link in self.links for end in (link.origin, link.to)),
            *(goal.subject for goal in goals if goal.kind == "reach"),
        ]
        zones = [zone.name for zone in self.zones]
        _require_known("zone", places, zones if self.grid is None else [*zones, *self.grid.open_squares])
        if self.grid is not None:
            _require_known("zone", self.grid.legend.values(), zones)
            _require_known(
                "square for the zone", zones, [self.grid.legend.get(mark, "") for mark in "".join(self.grid.rows)]
            )
        elif any(member.size != "normal" for member in (*members, *forms)):
            raise ValueError("a size is for a grid")
        for option in self.options:
            if reason := MISFITS.get((self.rules, option)):
                raise ValueError(reason)
        for kind, things in (("task", self.tasks), ("break", self.objects)):
            _require_known("goal", (goal.subject for goal in goals if goal.kind == kind), [t.name for t in things])

    @property
    def has_typical_gm(self) -> bool:
        """A13. Unless told, the GM stays out of fights against `basic`, so that those can be calculated exactly."""
        if self.gm == "by the agents":
            return not self.intrusions and any(each.agent.name != "basic" for each in self.teams if not each.has_pcs)
        return not self.intrusions and self.gm == "typical"

    @property
    def members(self) -> list[Pc | Npc]:
        return [member for team in self.teams for member in team.members]


def _is_plainly_plain(setup: Setup) -> bool:
    """Far quicker than going through its texts. JSON escapes most control characters, and refuses surrogates."""
    try:
        text = msgspec.json.encode(setup).decode()
    except UnicodeError:
        return False
    return "\\" not in text and is_plain_text(text)


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.items() if isinstance(data, dict) else data:
            yield from _texts_in(part)


def _require_distinct(what: str, names: Iterable[str]) -> None:
    for name, uses in Counter(names).items():
        if uses > 1:
            raise ValueError(f"more than one {what} is named {name!r}")


def _require_known(what: str, names: Iterable[str | None], known: Iterable[str]) -> None:
    if unknown := {name for name in names if name is not None} - set(known):
        raise ValueError(f"the {what} {min(unknown)!r} is named but not defined")
