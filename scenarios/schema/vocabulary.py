"""How creatures and heroes are written: members, and the attacks, triggers and effects that they carry."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, field

from affray.engine.base.errors import suggest
from affray.engine.specs.values import (
    MOST_COMBATANTS,
    Amount,
    Band,
    Bonus,
    Change,
    ConditionName,
    DamageType,
    EffortScore,
    Element,
    Leaving,
    Level,
    Moment,
    Natural,
    Nature,
    NpcTask,
    Percent,
    Pool,
    Rate,
    Recipients,
    Rounds,
    Sense,
    Several,
    Size,
    Stat,
    Tag,
    Temperament,
    Tier,
    Track,
    Until,
    WeaponKind,
    Weight,
    When,
)
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, node_of
from affray.scenarios.schema.relevel import relevelled

Training = Literal["trained", "specialized", "specialised", "inability"]
Armor = Weight | Literal["none"] | Amount
Threshold = Amount | str  # points, or a share such as "50%"
Resistance = Amount | Literal["half", "all"]
Steps = Annotated[int, Meta(ge=1, le=10)]
TrackSteps = Annotated[int, Meta(ge=0, le=3)]

NAMED_EFFECTS: dict[str, dict[str, object]] = {
    **{name: {"condition": name} for name in get_args(ConditionName)},
    "knock back": {"knock_back": True},
    "strike": {"strike": True},
    "urge": {"urge": True},
    "split": {"split": True},
    "minor fire": {"name": "fire", "damage": 3, "type": "ambient", "tags": "fire"},
    "major fire": {"name": "fire", "damage": 6, "type": "ambient", "tags": "fire"},
}
_LASTING = ("condition", "buff", "curse")


class EffectEntry(Entry, kw_only=True):
    """To whom, behind what roll, and what then happens."""

    noun = "an effect"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {
        **dict.fromkeys(("rounds", "escape", "until", "eases", "hinders", "armor", "extra_damage"), _LASTING),
        **dict.fromkeys(("each_round", "each_day", "escape_takes_action", "resist", "edge"), _LASTING),
        **dict.fromkeys(("injury", "weakness"), _LASTING),
        **dict.fromkeys(("pins", "carries", "untouchable", "away", "evades"), _LASTING),
        **dict.fromkeys(("asset", "training"), ("eases",)),
        "only": ("extra_damage",),
        "targets": ("to",),
        **dict.fromkeys(("type", "ignores_armor", "drain", "lasting", "permanent"), ("damage",)),
        "otherwise": ("defense",),
        "pool": ("heal",),
        "count": ("summon",),
        "range": ("to",),
    }
    name: str | None = None
    to: Recipients | None = None
    range: Band = "immediate"
    chance: Percent = 100
    defense: Stat | None = None
    level: Level | None = None
    tags: tuple[Element, ...] = ()
    during: tuple[str, ...] = field(default=(), name="while")
    against: tuple[str, ...] = ()
    up_to_level: Level | None = None
    targets: Several | None = None

    damage: Amount | Literal["as dealt"] = 0
    type: DamageType | Element | None = None
    ignores_armor: bool | Amount = False
    drain: bool = False
    lasting: bool = False
    permanent: bool = False
    steps_down: TrackSteps = 0
    steps_up: TrackSteps = 0
    heal: Amount | Literal["as dealt"] = 0
    pool: Stat | None = None

    condition: ConditionName | None = None
    buff: str | None = None
    curse: str | None = None
    rounds: Rounds | Literal["minute", "fight"] | None = None
    escape: Stat | None = None
    escape_takes_action: bool | None = None
    until: Literal[Until, "never"] | None = None
    pins: bool = False
    carries: bool = False
    untouchable: bool = False
    away: bool = False
    evades: dict[Tag, Change] = {}
    eases: dict[str, Steps] = {}
    hinders: dict[str, Steps] = {}
    asset: bool = False
    training: bool = False
    armor: Change = 0
    resist: dict[Tag, Resistance] = {}
    edge: dict[Stat, Amount] = {}
    weakness: dict[Stat, Amount] = {}
    injury: bool = False
    extra_damage: Change = 0
    only: tuple[Tag, ...] = ()
    each_round: tuple["EffectEntry", ...] = ()
    each_day: tuple["EffectEntry", ...] = ()

    remove: tuple[str, ...] = ()
    knock_back: bool = False
    strike: bool = False
    urge: bool = False
    summon: "str | NpcEntry | None" = None
    count: Several = 1
    split: bool = False
    phase: str | None = None
    leave: Leaving | None = None

    then: tuple["EffectEntry", ...] = ()
    otherwise: tuple["EffectEntry", ...] = ()
    one_of: tuple["EffectEntry", ...] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """A condition's name, or one of a few other words, stands for the whole effect."""
        if not isinstance(node, Scalar) or node.is_null:
            return node
        if folded(node.text) not in NAMED_EFFECTS:
            raise node.error(f"there is no effect {node.describe()}. {suggest(node.text, NAMED_EFFECTS)}")
        return node_of(NAMED_EFFECTS[folded(node.text)], node.where)


Effects = tuple[EffectEntry, ...]


class AbilityEntry(Entry, kw_only=True):
    """An attack, an ability or a cypher."""

    noun = "an attack or ability"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {
        "centred": ("area",),
        "friendly_fire": ("area",),
        "effort": ("cost",),
    }
    name: str | None = None
    weight: Weight | None = None
    damage: Amount | None = None
    target: Literal["foe", "ally", "self"] | None = None
    range: Band | Literal["melee"] = "immediate"
    stat: Stat | None = None
    type: DamageType | Element = "might"
    defense: Stat = "speed"
    level: Level | None = None
    cost: Amount = 0
    uses: Several | None = None
    recharge: Amount = 0
    power: bool | None = None
    held: bool | None = None
    practiced: bool = True
    automatic: bool = False
    underwater: bool = False
    kind: tuple[WeaponKind, ...] = ()
    tags: tuple[Element, ...] = ()
    ignores_armor: bool | Amount = False
    ignores_cover: bool = False
    only_stat: bool = False
    miss_damage: Amount = 0
    drain: bool = False
    area: bool | Band = False
    centred: bool = False
    friendly_fire: bool = False
    strikes: Several = 1
    targets: Several = 1
    also: tuple[str, ...] = ()
    group: Several = 1
    effects: Effects = ()
    eased: Annotated[int, Meta(ge=0, le=10)] = 0
    hindered: Annotated[int, Meta(ge=0, le=10)] = 0
    effort: EffortScore = 0
    charge: bool | Literal["short", "long", "very long"] = False
    during: tuple[str, ...] = field(default=(), name="while")
    against: tuple[str, ...] = ()
    up_to_level: Level | None = None
    bend: Literal["difficult", "formidable", "impossible"] | None = None


class TriggerEntry(Entry, kw_only=True):
    """Effects that happen of themselves."""

    noun = "a trigger"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"stat": ("cost",)}
    when: When
    effects: Effects
    name: str | None = None
    at_health: Threshold | None = None
    losses: Several = 1
    only: tuple[Tag, ...] = ()
    unless: tuple[Tag, ...] = ()
    at_least: Amount = 0
    uses: Several | None = None
    recharge: Amount = 0
    during: tuple[str, ...] = field(default=(), name="while")
    rolled: Natural = 0
    cost: Amount = 0
    stat: Stat = "intellect"
    once_a_round: bool = False


class PrintedEntry(Entry, kw_only=True):
    """A creature's own GM intrusion."""

    noun = "a creature's intrusion"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"only": ("when",)}
    name: str
    effects: Effects
    when: Moment | None = None
    range: Band | None = None
    during: tuple[str, ...] = field(default=(), name="while")
    against: tuple[str, ...] = ()
    only: tuple[Tag, ...] = ()


class RerollEntry(Entry, kw_only=True):
    """A second try at a failed roll, with no XP."""

    noun = "a reroll"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"stat": ("cost",)}
    name: str = "reroll"
    tasks: tuple[str, ...] = ("all tasks",)
    rolled: Natural = 0
    uses: Several | None = None
    once_a_round: bool = False
    cost: Amount = 0
    stat: Stat = "intellect"


class AuraEntry(Entry, kw_only=True):
    """Effects on those nearby, as each of its turns starts."""

    noun = "an aura"
    effects: Effects
    name: str = "aura"
    range: Band = "immediate"
    to: Literal["foes", "allies", "everyone"] = "foes"
    during: tuple[str, ...] = field(default=(), name="while")


class RegenerationEntry(Entry, kw_only=True):
    """Points regained as each of its turns starts."""

    noun = "regeneration"
    lone = "points"
    points: Pool
    unless: tuple[Tag, ...] = ()
    during: tuple[str, ...] = field(default=(), name="while")


class MoraleEntry(Entry, kw_only=True):
    """When it gives up."""

    noun = "morale"
    lone = "at_health"
    at_health: Threshold | None = None
    losses: Several | None = None
    then: Leaving = "flees"


class PartEntry(Entry, kw_only=True):
    """A body part that a minor effect may strike."""

    noun = "a body part"
    name: str
    ignores_armor: bool | Amount = False
    effects: Effects = ()


class Traits(Entry, kw_only=True):
    """What a member has, and a phase may change."""

    attacks: tuple[AbilityEntry, ...] | None = None
    abilities: tuple[AbilityEntry, ...] = ()
    triggers: tuple[TriggerEntry, ...] = ()
    auras: tuple[AuraEntry, ...] = ()
    regeneration: RegenerationEntry | None = None
    immune: tuple[Literal[Tag, ConditionName], ...] = ()
    resist: dict[Tag, Amount | Literal["half"]] = {}
    vulnerable: dict[Tag, Amount | Literal["double"]] = {}
    damage_cap: dict[Tag, Amount] = {}
    absorbs: tuple[Tag, ...] = ()
    bypassed_by: tuple[Tag, ...] = ()
    parts: tuple[PartEntry, ...] = ()
    movement: Rate = "short"
    nature: tuple[Nature, ...] = ()
    senses: tuple[Sense, ...] = ()
    flying: bool = False
    aquatic: bool = False
    teleports: bool = False
    mounted: bool = False
    ruthless: bool = False
    wary: bool = False

    @classmethod
    def expand(cls, node: Node) -> Node:
        """`resist: [fire]` is half damage, and `vulnerable: [cold]` double."""
        for key, amount in (("resist", "half"), ("vulnerable", "double")):
            listed = node.get(key) if isinstance(node, Table) else None
            words = listed.items if isinstance(listed, Items) else (listed,)
            names = [word for word in words if isinstance(word, Scalar) and not word.is_null]
            if isinstance(node, Table) and listed is not None and len(names) == len(words):
                node = node.put(key, Table(listed.where, tuple((name, Scalar(name.where, amount)) for name in names)))
        return relevelled(node, is_phase=cls is PhaseEntry)


class MemberEntry(Traits, kw_only=True, tag=True):
    """The tag is never written: msgspec wants one to describe a union. Members are told apart by their keys."""

    references = ("creature", "character", "file")
    name: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)] = 1
    zone: str | None = None
    arrives: Rounds | Literal["summoned"] | None = None
    unaware: bool | Literal["on guard"] = False
    current: dict[Literal[Stat, "health"], Amount] = {}
    conditions: Effects = ()
    morale: MoraleEntry | None = None
    armor: Armor = 0
    size: Size = "normal"
    cyphers: tuple[AbilityEntry, ...] = ()
    followers: tuple["NpcEntry", ...] = ()
    tactics: tuple[str, ...] = ()
    unmodelled: tuple[str, ...] = ()


class PcEntry(MemberEntry, kw_only=True):
    """A player character: it has pools."""

    noun = "a PC"
    might: Pool
    speed: Pool
    intellect: Pool
    tier: Tier = 1
    effort: EffortScore | None = None
    edge: dict[Stat, Amount] = {}
    armor_practice: Amount = 0
    shield: bool = False
    skills: dict[str, tuple[Training, ...]] = {}
    assets: dict[str, Amount] = {}
    track: Track = "hale"
    xp: Amount = 0
    recovery: Bonus = 0
    rests_used: Annotated[int, Meta(ge=0, le=4)] = 0
    quick_rests: Annotated[int, Meta(ge=0, le=4)] = 1
    cypher_limit: Amount = 2
    extra_armor: Amount = 0
    weakness: dict[Stat, Amount] = {}
    hardy: bool = False
    lasting: dict[Stat, Amount] = {}
    permanent: dict[Stat, Amount] = {}
    rerolls: tuple[RerollEntry, ...] = ()


class PhaseEntry(Traits, kw_only=True):
    """A later form of a creature. It lists only what changes."""

    noun = "a phase"
    name: str
    at_health: Threshold | None = None
    level: Level | None = None
    health: Pool | None = None
    damage: Amount | None = None
    armor: Armor = 0
    levels: dict[NpcTask, Level] = {}
    temperament: Temperament = "cunning"
    keeps_conditions: bool = False
    effects: Effects = ()


class NpcEntry(MemberEntry, kw_only=True):
    """A creature or other NPC: it has a level."""

    noun = "an NPC"
    level: Level
    health: Pool | None = None
    damage: Amount | None = None
    levels: dict[NpcTask, Level] = {}
    temperament: Temperament = "cunning"
    phases: tuple[PhaseEntry, ...] = ()
    intrusions: tuple[PrintedEntry, ...] = ()
