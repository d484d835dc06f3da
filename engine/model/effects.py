"""Effects and triggers, made ready to play."""

from typing import Final, final, get_args

from mypy_extensions import i64

from affray.engine.base.steps import Steps
from affray.engine.base.terms import BANDS, HALE, INTELLECT, MIGHT, NONE, SEVERITIES, STATS, TRACK, UNREACHABLE
from affray.engine.model.harm import Affinity, Feature, Harm, sways, works_from_within
from affray.engine.model.marks import (
    AWAY,
    BARRED,
    BY_STAT,
    CONDITION_BITS,
    CONDITION_EASES,
    EVASIVE,
    FLEETING,
    GRANTED,
    INFLUENCE,
    NATURAL_ILLS,
    OTHER,
    OWED_AN_ATTACK,
    PINNED,
    PRIMED,
    REPACED,
    RIDING,
    SITUATIONAL,
    SPURRED,
    SWOLLEN,
    UNTOUCHABLE,
    VERSATILE,
    ZONE,
    bar_bits,
    tag_bits,
    trait_bits,
)
from affray.engine.model.skills import Task, kind_bits
from affray.engine.model.supply import Supply
from affray.engine.model.wounds import severity_bits
from affray.engine.specs.effects import VERBS, Effects, EffectSpec, SituationSpec, TriggerSpec
from affray.engine.specs.members import Npc, Pc
from affray.engine.specs.values import ALL_ARMOR, Stat

SUMMONED: Final = "summoned"  # the condition of one who is summoned for a time
ITS_CAUSE: Final = "its cause"
HALF_RATE: Final = -2
_DEFAULT_LEVEL: Final = 3


@final
class Situation:
    """When a condition's figures count."""

    def __init__(self, spec: SituationSpec) -> None:
        self.during: Final[tuple[str, ...]] = spec.during
        self.against: Final[tuple[str, ...]] = tuple([word for word in spec.against if not word.endswith(ITS_CAUSE)])
        self.needs_its_cause: Final[bool] = ITS_CAUSE in spec.against
        self.spares_its_cause: Final[bool] = f"not {ITS_CAUSE}" in spec.against
        self.only: Final[i64] = tag_bits(spec.only)
        self.tasks: Final[tuple[str, ...]] = spec.tasks
        self.untrained: Final[bool] = spec.untrained
        self.needs_an_opponent: Final[bool] = len(spec.against) + len(spec.only) > 0


def _endings(spec: EffectSpec) -> tuple[str, ...]:
    until = spec.until
    return () if until is None else (until,) if isinstance(until, str) else until


def _key_marks(spec: EffectSpec) -> int:
    """The marks that say which of the rarer rules its condition calls for."""
    counts = spec.counts
    is_situational = (
        spec.pierces > 0 or spec.exposed != 0 or (counts is not None and len(counts.against + counts.only) > 0)
    )
    marks = [
        SITUATIONAL if is_situational else 0,
        SPURRED if spec.bonus_effort else 0,
        REPACED if spec.movement is not None else 0,
        GRANTED if spec.grants else 0,
        BARRED if spec.bars else 0,
        PRIMED if spec.triggers else 0,
        RIDING if spec.rides else 0,
        ZONE if spec.area is not None else 0,
        SWOLLEN if spec.pools else 0,
        FLEETING if "used" in _endings(spec) else 0,
        VERSATILE if spec.pays_with else 0,
        OWED_AN_ATTACK if spec.extra_attack else 0,
        BY_STAT if any(f"{stat} tasks" in spec.eases for stat in STATS) else 0,
    ]
    return sum(marks)


@final
class Effect(Feature):
    def __init__(self, spec: EffectSpec, key: str, carrier: Task, catalog: "Catalog", is_a_fall: bool) -> None:
        manner = (
            ["falling"] if is_a_fall else sways((spec,), spec.defense == "intellect" and spec.damage + spec.steps == 0)
        )
        manner += [] if spec.defense is None else [f"against {spec.defense}"]
        pierces = ALL_ARMOR if works_from_within(spec.tags) else spec.ignores_armor
        harm = Harm(spec.name, spec.type, spec.tags, manner, pierces)
        level = int(carrier.level) if spec.level is None else spec.level
        # The figures here are for agents, and count each die at its mean.
        rolled = sum([sides - 1 for sides in spec.dice]) // 2
        damage = spec.damage + rolled if spec.damage > 0 else 0
        super().__init__(spec.name, damage, harm, Task(None, "effect", carrier.stat, (), level))
        self.spec: Final = spec
        self.key: Final = key  # what records call it
        # Agents read these many times a turn, and reading the spec is slow.
        self.to: Final[str] = spec.to
        self.chance: Final[i64] = spec.chance
        self.steps: Final[i64] = spec.steps
        self.heal: Final[i64] = spec.heal + rolled if spec.heal > 0 else 0
        self.pool: Final[i64] = STATS.index(spec.pool) if spec.pool in STATS else NONE
        self.drain: Final[bool] = spec.drain
        self.rounds: Final[i64] = NONE if spec.rounds is None else spec.rounds
        self.until: Final = _endings(spec)
        self.ends_early: Final[bool] = spec.until is not None
        # Whether it does more than hurt, heal and give a condition.
        self.does_more: Final[bool] = any(getattr(spec, verb) for verb in VERBS)
        self.elements: Final[i64] = tag_bits(spec.tags) | (harm.tags & (INFLUENCE | NATURAL_ILLS))
        self.only_heals: Final[bool] = spec.heal > 0 and spec == EffectSpec(spec.name, spec.to, heal=spec.heal)
        self.only_strikes: Final[bool] = spec.strike and spec.damage + spec.steps == 0 and spec.condition is None
        is_bare = spec.damage + spec.heal + spec.steps == 0 and spec.condition is None and len(spec.then) == 0
        self.only_moves: Final[bool] = is_bare and spec.move is not None
        self.only_dispels: Final[bool] = is_bare and len(spec.dispel) > 0
        self.only_mends: Final[bool] = is_bare and (spec.mend or spec.soothe) is not None
        self.dispels: Final[i64] = tag_bits(spec.dispel)
        self.paid_from: i64 = NONE  # the pool that its ability's cost comes from
        self.has_own_level: Final[bool] = spec.level is not None
        self.defense: Final[i64] = NONE if spec.defense is None else STATS.index(spec.defense)
        self.escape: Final[i64] = NONE if spec.escape is None else STATS.index(spec.escape)
        is_timed = spec.rounds is not None or spec.until is not None or spec.concentration or len(spec.lasts_while) > 0
        self.binds_summons: Final[bool] = spec.summon is not None and spec.condition is None and is_timed
        self.condition: Final[str] = SUMMONED if self.binds_summons else spec.condition or ""
        named = CONDITION_BITS.get(self.condition, OTHER) | (PINNED if spec.pins else 0)
        self.mark: Final[i64] = AWAY if spec.away else named
        untouchable = UNTOUCHABLE if spec.untouchable or spec.away else 0
        self.marks: Final[i64] = self.mark | untouchable | (EVASIVE if spec.evades else 0) | _key_marks(spec)
        eases = dict(CONDITION_EASES.get(self.condition, {}))
        for kind, steps in spec.eases.items():
            eases[kind] = eases.get(kind, 0) + steps
        self.eases: Final = eases
        self._eased_kinds: Final[i64] = kind_bits(eases)
        self._ease_by_task: Final[dict[Task, int]] = {}
        self._bonus_by_task: Final[dict[Task, int]] = {}
        self.armor: Final[i64] = spec.armor
        self.resistances: Final = [Affinity("resistance", tag, less) for tag, less in spec.resist.items()]
        self.armors: Final = [Affinity("Armor", tag, points) for tag, points in spec.armor_against.items()]
        self.immune: Final[i64] = tag_bits(spec.immune)
        self.grants: Final[i64] = trait_bits(spec.grants)
        self.bars: Final[i64] = bar_bits(spec.bars)
        self.rate: Final[i64] = NONE if spec.movement is None else BANDS.get(spec.movement, HALF_RATE)
        self.sight: Final[i64] = UNREACHABLE if spec.within is None else BANDS[spec.within]
        self.stand_ins: Final[list[list[int]]] = [
            [STATS.index(other) for other in spec.pays_with.get(stat, ())] for stat in get_args(Stat)
        ]
        self.best_track: Final[i64] = HALE if spec.at_best is None else TRACK.index(spec.at_best)
        self.mends: Final[i64] = SEVERITIES.index(spec.mend or spec.soothe or "none")
        self.lessens: Final[i64] = spec.lessens
        self.ignores: Final[i64] = severity_bits(spec.ignores)
        self.unhindered: Final[i64] = spec.unhindered
        self.blocks_late: Final[bool] = spec.late_block is not None
        self.blocks_with: Final[i64] = NONE if spec.blocks_with is None else STATS.index(spec.blocks_with)
        self.wards: Final[bool] = (
            spec.armor != 0
            or spec.lessens + len(spec.ignores) > 0
            or len(spec.resist) + len(spec.armor_against) + len(spec.immune) > 0
            or "worn armor" in spec.bars
        )
        self.situation: Final = None if spec.counts is None else Situation(spec.counts)
        self.radius: Final[i64] = NONE if spec.area is None else BANDS[spec.area]
        self.is_kept_up: Final[bool] = spec.concentration or len(spec.lasts_while) > 0 or "attacks" in spec.blocks
        # By stat, and last for health, where NONE finds it.
        self.swelling: Final[list[int]] = [
            *[spec.pools.get(stat, 0) for stat in get_args(Stat)],
            spec.pools.get("health", 0),
        ]
        # Whether agents must try its condition out to know what it does to blows.
        self.has_twists: Final[bool] = (
            self.marks & (SITUATIONAL | SPURRED | GRANTED | BARRED) != 0
            or spec.counts is not None
            or len(spec.armor_against) + len(spec.immune) > 0
            or spec.lessens + len(spec.ignores) + spec.unhindered > 0
            or "block" in spec.eases
        )
        self.has_task: Final[bool] = spec.task is not None
        self.raises: Final[bool] = spec.raises
        self._evades: Final = [Affinity("evasion", tag, steps) for tag, steps in spec.evades.items()]
        self.edge: Final[list[int]] = [spec.edge.get(stat, 0) - spec.weakness.get(stat, 0) for stat in get_args(Stat)]
        self.stacks: Final[i64] = spec.stacks
        self.pierces: Final[i64] = spec.pierces
        self.exposed: Final[i64] = spec.exposed
        self.is_asset: Final[bool] = spec.asset
        self.is_training: Final[bool] = spec.training
        self.extra_damage: Final[i64] = spec.extra_damage
        self.only: Final[i64] = tag_bits(spec.only)
        self.has_terms: Final[bool] = (
            len(spec.during) + len(spec.against) > 0
            or spec.up_to_level is not None
            or spec.targets is not None
            or spec.from_level > 0
        )
        self.each_round: Final = catalog.add(spec.each_round, f"{key}/each round", self.task)
        self.then: Final = catalog.add(spec.then, f"{key}/then", self.task)
        self.otherwise: Final = catalog.add(spec.otherwise, f"{key}/otherwise", self.task)
        self.one_of: Final = catalog.add(spec.one_of, f"{key}/one of", self.task)
        self.inside: Final = catalog.add(spec.inside, f"{key}/inside", self.task)
        self.crossing: Final = catalog.add(spec.crossing, f"{key}/crossing", self.task)
        parting = (EffectSpec(spec.name, leave="vanishes"),) if self.binds_summons else ()
        self.afterwards: Final = catalog.add((*spec.afterwards, *parting), f"{key}/afterwards", self.task)
        self.triggers: Final = [
            Trigger(each, catalog.add(each.effects, f"{key}/{each.name}", self.task)) for each in spec.triggers
        ]

    def note_paid_from(self, stat: i64) -> None:
        self.paid_from = NONE if self.spec.pool == "any" else stat
        for effect in [*self.each_round, *self.then, *self.otherwise, *self.one_of]:
            effect.note_paid_from(stat)

    def evasion_of(self, harm: Harm) -> i64:
        """The steps by which its condition hinders such a blow or effect."""
        steps: i64 = 0
        for each in self._evades:
            steps += each.points if each.tags & harm.tags else 0
        return steps

    def is_for(self, harm: Harm) -> bool:
        return self.only == 0 or self.only & harm.tags != 0

    def damage_added_to(self, harm: Harm) -> i64:
        return self.extra_damage if self.is_for(harm) else i64(0)

    def ease_on(self, task: Task) -> i64:
        """What its condition does to a task."""
        if self._eased_kinds & task.kind_bits == 0:
            return 0
        steps = self._ease_by_task.get(task)
        if steps is None:
            steps = self._ease_by_task[task] = sum([self.eases.get(kind, 0) for kind in task.kinds])
        return steps

    def bonus_effort_on(self, task: Task) -> i64:
        if self.marks & SPURRED == 0:
            return 0
        levels = self._bonus_by_task.get(task)
        if levels is None:
            levels = self._bonus_by_task[task] = sum([self.spec.bonus_effort.get(kind, 0) for kind in task.kinds])
        return levels

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Effect) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{self.key}>"


@final
class Catalog:
    """Every effect of a setup, under a key that says where in the setup it stands."""

    def __init__(self) -> None:
        self.by_key: Final[dict[str, Effect]] = {}

    def add(self, specs: Effects, home: str, carrier: Task, is_a_fall: bool = False) -> list[Effect]:
        effects: list[Effect] = []
        for number, spec in enumerate(specs, 1):
            key = f"{home}/{number}"
            while key in self.by_key:
                key += "'"
            effect = self.by_key[key] = Effect(spec, key, carrier, self, is_a_fall)
            effects.append(effect)
        return effects

    def add_unowned(
        self, specs: Effects, home: str, level: int = _DEFAULT_LEVEL, is_a_fall: bool = False
    ) -> list[Effect]:
        """The effects of a hazard, task, object or intrusion."""
        return self.add(specs, home, Task(None, "effect", MIGHT, (), level), is_a_fall)

    def add_owned(self, specs: Effects, home: str, owner: Pc | Npc) -> list[Effect]:
        return self.add(specs, home, Task(owner, "effect", INTELLECT, ()))


@final
class Trigger:
    def __init__(self, spec: TriggerSpec, effects: list[Effect]) -> None:
        self.name: Final[str] = spec.name
        self.when: Final[str] = spec.when
        self.at_health: Final[i64] = spec.at_health
        self.losses: Final[i64] = spec.losses
        self.only: Final[i64] = tag_bits(spec.only)
        self.unless: Final[i64] = tag_bits(spec.unless)
        self.at_least: Final[i64] = spec.at_least
        self.uses: Final[i64] = spec.uses or 0
        self.recharge: Final[i64] = spec.recharge
        self.during: Final[tuple[str, ...]] = spec.during
        self.against: Final[tuple[str, ...]] = spec.against
        self.reach: Final[i64] = NONE if spec.range is None else BANDS[spec.range]
        self.rolled: Final[i64] = spec.rolled
        self.becomes: Final[i64] = spec.becomes
        self.not_rolled: Final[i64] = spec.not_rolled
        self.eased: Final[i64] = spec.eased
        self.assets: Final[i64] = spec.assets
        self.same_die: Final[bool] = spec.same_die
        self.trained: Final[bool] = spec.trained
        self.with_effort: Final[bool] = spec.with_effort
        self.blocked: Final[bool] = spec.blocked
        self.wounds: Final[i64] = severity_bits(spec.wounds)
        self.cost: Final[i64] = spec.cost
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.other_stat: Final[i64] = NONE if spec.or_stat is None else STATS.index(spec.or_stat)
        self.once_a_round: Final[bool] = spec.once_a_round
        self.optional: Final[bool] = spec.optional
        self.tasks: Final[tuple[str, ...]] = spec.tasks
        self.supply: Final = Supply(spec.name, spec)
        self.effects: Final = effects

    def easing(self, steps: Steps) -> Steps:
        """Those of a second try."""
        return steps.with_asset(self.name, self.assets).eased(self.name, self.eased)

    def need_after(self, need: i64, steps: Steps) -> i64:
        return need - 3 * (self.easing(steps).total - steps.total)
