"""How members are written, with the attacks, triggers and effects that they carry.

An entry has the fields of its spec. It declares only those that a file writes differently, or that the spec lacks.
"""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, field

from affray.engine.base.errors import suggest
from affray.engine.model.skills import DEFENSE_SKILLS, GENERAL_SKILLS
from affray.engine.specs.effects import COMPANIONS, VERBS, EffectSpec, FeatSpec, SituationSpec, TriggerSpec
from affray.engine.specs.members import (
    AbilitySpec,
    CreatureIntrusionSpec,
    Member,
    Npc,
    PartSpec,
    Pc,
    PhaseSpec,
)
from affray.engine.specs.values import (
    MOST_COMBATANTS,
    Amount,
    Band,
    ConditionName,
    DamageType,
    EffortScore,
    Element,
    Leaving,
    Level,
    Pool,
    Recipients,
    Rounds,
    Several,
    Stat,
    Tag,
    Tier,
    Until,
    WeaponKind,
    Weight,
)
from affray.scenarios.document.entry import Entry, SpecEntry, written_form_of
from affray.scenarios.document.nodes import Items, Node, Scalar, Table, folded, listed, node_of
from affray.scenarios.schema.editions import GenreName, RecoveryName
from affray.scenarios.schema.relevel import relevelled

Training = Literal["trained", "specialized", "specialised", "expert", "inability"]
Armor = Weight | Literal["none"] | Amount
Threshold = Amount | str  # points, or a share such as "50%"
Resistance = Amount | Literal["half", "all"]
Steps = Annotated[int, Meta(ge=1, le=10)]
# A number, dice such as "2d6+1", "as dealt" or "half as dealt".
Points = Amount | Annotated[str, Meta(pattern=r"^(half )?as dealt$|^[0-9]*d[0-9]+")]
TrackSteps = Annotated[int, Meta(ge=0, le=3)]

# The skills that a sheet or a task may name. An attack's or a task's own name is one too.
FIGHTING_SKILLS = (
    *DEFENSE_SKILLS,
    *GENERAL_SKILLS,
    "attacks",
    "melee attacks",
    "ranged attacks",
    *(f"{word} weapons" for word in (*get_args(Weight), *get_args(WeaponKind))),
)
# These count only where one of the scenario's tasks calls for them.
OTHER_SKILLS = (
    *("astronomy", "balancing", "biology", "botany", "carrying", "climbing", "crafting", "deception"),
    *("disguise", "geography", "geology", "history", "identifying", "intimidation", "jumping", "leatherworking"),
    *("lockpicking", "lore", "machinery", "metalworking", "numenera", "perception", "persuasion", "philosophy"),
    *("physics", "pickpocketing", "piloting", "repairing", "riding", "sneaking", "stealth", "swimming"),
    *("tracking", "woodworking"),
)

NAMED_EFFECTS: dict[str, dict[str, object]] = {
    **{name: {"condition": name} for name in get_args(ConditionName)},
    **{folded(verb): {verb: True} for verb in VERBS if getattr(EffectSpec(""), verb) is False},
    "minor fire": {"name": "fire", "damage": 3, "type": "ambient", "tags": "fire"},
    "major fire": {"name": "fire", "damage": 6, "type": "ambient", "tags": "fire"},
}


@written_form_of(SituationSpec)
class SituationEntry(SpecEntry, kw_only=True):
    """When a condition's figures count."""

    noun = "'counts'"


@written_form_of(FeatSpec, without=("of_the_condition",))
class FeatEntry(SpecEntry, kw_only=True):
    """A task at which an effect's owner must succeed first."""

    noun = "an effect's task"
    difficulty: Level | Literal["their level", "its level"]


@written_form_of(EffectSpec, without=("echo", "halved", "dice", "steps", "escape_is_action"))
class EffectEntry(SpecEntry, kw_only=True):
    """To whom, behind what roll, and what then happens."""

    noun = "an effect"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {
        **COMPANIONS,
        "hinders": COMPANIONS["eases"],
        "escape_takes_action": COMPANIONS["escape"],
        "rerolls": COMPANIONS["triggers"],
    }
    name: str | None = None
    to: Recipients | None = None

    damage: Points = 0
    type: DamageType | Element | None = None
    ignores_armor: bool | Amount = False
    steps_down: TrackSteps = 0
    steps_up: TrackSteps = 0
    heal: Points = 0

    condition: ConditionName | None = None
    buff: str | None = None
    curse: str | None = None
    rounds: Rounds | Literal["minute", "fight"] | None = None
    escape_takes_action: bool | None = None
    until: tuple[Literal[Until, "never"], ...] = ()
    afterwards: tuple["EffectEntry", ...] = ()
    counts: SituationEntry | None = None
    pierces: bool | Amount = False
    triggers: tuple["TriggerEntry", ...] = ()
    rerolls: tuple["RerollEntry", ...] = ()
    eases: dict[str, Steps] = {}
    hinders: dict[str, Steps] = {}
    resist: dict[Tag, Resistance] = {}
    each_round: tuple["EffectEntry", ...] = ()
    each_day: tuple["EffectEntry", ...] = ()

    zone: str | None = None
    inside: tuple["EffectEntry", ...] = ()
    crossing: tuple["EffectEntry", ...] = ()

    summon: "str | NpcEntry | None" = None

    task: FeatEntry | None = None
    then: tuple["EffectEntry", ...] = ()
    otherwise: tuple["EffectEntry", ...] = ()
    one_of: tuple["EffectEntry", ...] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """A condition's name, or one of a few other words, stands for the whole effect."""
        if not isinstance(node, Scalar) or node.is_null:
            return node
        if folded(node.text) not in NAMED_EFFECTS:
            raise node.error(f"there is no effect {node.describe()}.", suggest(node.text, NAMED_EFFECTS))
        return node_of(NAMED_EFFECTS[folded(node.text)], node.where)


Effects = tuple[EffectEntry, ...]


class LimitedEntry(SpecEntry, kw_only=True):
    """Whatever may have a number of uses, a price in XP, or a depletion roll."""

    needs: ClassVar[dict[str, tuple[str, ...]]] = {"per": ("uses",)}
    depletion: str | None = None
    artifact: bool | None = None
    player_intrusion: bool = False


@written_form_of(AbilitySpec, without=("source",))
class AbilityEntry(LimitedEntry, kw_only=True):
    """An attack, an ability or a cypher."""

    noun = "an attack or ability"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {
        **LimitedEntry.needs,
        "catches_user": ("friendly_fire",),
        "centred": ("area",),
        "wrecks": ("area",),
        "friendly_fire": ("area",),
        "effort": ("cost",),
        "cost_rises": ("cost",),
        "together": ("targets",),
        "separate": ("also",),
        "shared_effort": ("strikes", "targets", "also"),
    }
    name: str | None = None
    damage: Amount | None = None
    target: Literal["foe", "ally", "self"] | None = None
    range: Band | Literal["melee"] = "immediate"
    stat: Stat | None = None
    type: DamageType | Element = "might"
    power: bool | None = None
    held: bool | None = None
    ignores_armor: bool | Amount = False
    area: bool | Band = False
    effects: Effects = ()
    afterwards: Effects = ()
    eased: Annotated[int, Meta(ge=0, le=10)] = 0
    hindered: Annotated[int, Meta(ge=0, le=10)] = 0
    charge: bool | Literal["short", "long", "very long"] = False
    bend: Literal["difficult", "formidable", "impossible"] | None = None


@written_form_of(TriggerSpec, without=("tasks", "becomes", "not_rolled", "eased", "assets", "same_die", "trained"))
class TriggerEntry(LimitedEntry, kw_only=True):
    """Effects that happen of themselves."""

    noun = "a trigger"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {**LimitedEntry.needs, "stat": ("cost",), "or_stat": ("cost",)}
    effects: Effects
    name: str | None = None
    at_health: Threshold | None = None


@written_form_of(CreatureIntrusionSpec)
class CreatureIntrusionEntry(SpecEntry, kw_only=True):
    """A creature's own GM intrusion."""

    noun = "a creature's intrusion"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {"only": ("when",)}
    effects: Effects


@written_form_of(
    TriggerSpec,
    without=(
        *("when", "effects", "at_health", "losses", "only", "unless", "at_least"),
        *("range", "wounds", "blocked"),
    ),
)
class RerollEntry(LimitedEntry, kw_only=True):
    """A second try at a failed roll, with no XP."""

    noun = "a reroll"
    needs: ClassVar[dict[str, tuple[str, ...]]] = {
        **LimitedEntry.needs,
        "stat": ("cost",),
        "or_stat": ("cost",),
        "same_die": ("eased", "assets"),
    }
    name: str = "reroll"
    tasks: tuple[str, ...] = ("all tasks",)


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


@written_form_of(PartSpec)
class PartEntry(SpecEntry, kw_only=True):
    """A body part that a minor effect may strike."""

    noun = "a body part"
    ignores_armor: bool | Amount = False
    effects: Effects = ()


def names_an_item(member: Table) -> bool:
    """Whether it has a cypher or an artifact of the catalog, which is written out before the member is checked."""
    named = (
        isinstance(each, Scalar) or (isinstance(each, Table) and each.get("cypher"))
        for each in listed(member.get("cyphers"))
    )
    return member.get("artifacts") is not None or any(named)


_NEVER_WRITTEN = ("group", "awareness")
_SAME_IN_EVERY_PHASE = ("name", "zone", "arrives", "current", "conditions", "size", "tactics", "spent", "depleted")


@written_form_of(Member, without=(*_NEVER_WRITTEN, *_SAME_IN_EVERY_PHASE))
class FormEntry(SpecEntry, kw_only=True):
    """What a member has, and a phase may change."""

    attacks: tuple[AbilityEntry, ...] | None = None
    abilities: tuple[AbilityEntry, ...] = ()
    triggers: tuple[TriggerEntry, ...] = ()
    auras: tuple[AuraEntry, ...] = ()
    regeneration: RegenerationEntry | None = None
    parts: tuple[PartEntry, ...] = ()

    @classmethod
    def expand(cls, node: Node) -> Node:
        """`resist: [fire]` is half damage, and `vulnerable: [cold]` double."""
        for key, amount in (("resist", "half"), ("vulnerable", "double")):
            given = node.get(key) if isinstance(node, Table) else None
            words = given.items if isinstance(given, Items) else (given,)
            names = [word for word in words if isinstance(word, Scalar) and not word.is_null]
            if isinstance(node, Table) and given is not None and len(names) == len(words):
                node = node.put(key, Table(given.where, tuple((name, Scalar(name.where, amount)) for name in names)))
        return relevelled(node, is_phase=cls is PhaseEntry)


@written_form_of(Member, without=_NEVER_WRITTEN)
class MemberEntry(FormEntry, kw_only=True, tag=True):
    """The tag is never written: msgspec wants one to describe a union. Members are told apart by their keys."""

    references = ("creature", "character", "file")
    name: str | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_COMBATANTS)] = 1
    zone: str | None = None
    unaware: bool | Literal["on guard"] = False
    conditions: Effects = ()
    morale: MoraleEntry | None = None
    armor: Armor = 0
    cyphers: tuple[AbilityEntry, ...] = ()
    followers: tuple["NpcEntry", ...] = ()
    tactics: tuple[str, ...] = ()
    unmodelled: tuple[str, ...] = ()


@written_form_of(Pc, without=("training", "inabilities", "treated", "active_days"))
class PcEntry(MemberEntry, kw_only=True):
    """A player character: it has pools."""

    noun = "a PC"
    tier: Tier = 1
    effort: EffortScore | None = None
    skills: dict[str, tuple[Training, ...]] = {}
    cypher_limit: Amount = 2
    genre: GenreName | None = None
    recoveries_used: tuple[RecoveryName, ...] = ()
    rerolls: tuple[RerollEntry, ...] = ()


@written_form_of(Npc, without=("phases", "intrusions", "master"))
@written_form_of(PhaseSpec, without=("form", "fresh_health"))
class PhaseEntry(FormEntry, kw_only=True):
    """A later form of a creature. It lists only what changes."""

    noun = "a phase"
    at_health: Threshold | None = None
    level: Level | None = None
    health: Pool | None = None
    damage: Amount | None = None
    armor: Armor = 0
    effects: Effects = ()


@written_form_of(Npc)
class NpcEntry(MemberEntry, kw_only=True):
    """A creature or other NPC: it has a level."""

    noun = "an NPC"
    health: Pool | None = None
    damage: Amount | None = None
    phases: tuple[PhaseEntry, ...] = ()
    intrusions: tuple[CreatureIntrusionEntry, ...] = ()
