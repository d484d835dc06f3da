"""The vocabulary made ready to play: effects, and the attacks, abilities and triggers that carry them."""

from typing import Final, final, get_args

from mypy_extensions import i64

from affray.engine.base.terms import BANDS, IMMEDIATE, INTELLECT, MIGHT, NONE, SPEED, STATS, WEAPON_DAMAGE
from affray.engine.model.marks import (
    AWAY,
    CONDITION_BITS,
    CONDITION_EASES,
    EVASIVE,
    OTHER,
    PINNED,
    UNTOUCHABLE,
    tag_bits,
)
from affray.engine.model.notes import intruded_note
from affray.engine.model.skills import Task, kind_bits, skills_for, special_level
from affray.engine.specs.effects import VERBS, Effects, EffectSpec
from affray.engine.specs.members import AbilitySpec, CreatureIntrusionSpec, Npc, PartSpec, Pc, TriggerSpec
from affray.engine.specs.values import ALL_ARMOR, Stat

# These make an attack more than mundane, but leave it a physical blow.
_COATINGS: Final = ("silver", "cold iron", "magic", "holy")
_DEFAULT_LEVEL: Final = 3


@final
class Harm:
    """A kind of damage: the pool it strikes, the Armor it gets past, and its tags."""

    def __init__(self, name: str, type: str, elements: tuple[str, ...], manner: list[str], pierces: int) -> None:
        self.name: Final = name
        self.pool: Final[i64] = MIGHT if type == "ambient" else STATS.index(type)
        self.pierces: Final[i64] = pierces if type == "might" else ALL_ARMOR
        tags = [type, *elements, *manner]
        if type != "intellect" and all(element in _COATINGS for element in elements):
            tags.append("physical")
            if len(elements) == 0:
                tags.append("mundane")
        self.tags: Final[i64] = tag_bits(tags)


@final
class Affinity:
    """A vulnerability or a resistance: so many `points`, or with none, double or half."""

    def __init__(self, name: str, tag: str, amount: int | str) -> None:
        self.name: Final = f"{name} to {tag}"
        self.tags: Final[i64] = tag_bits([tag])
        self.points: Final[i64] = NONE if isinstance(amount, str) else amount


def _sways(effects: Effects) -> list[str]:
    tags = {"frightened": "fear", "controlled": "charm"}
    return [tags[each.condition] for each in effects if each.condition in tags]


class Feature:
    """What a roll may be about: an attack or an effect."""

    def __init__(self, name: str, damage: i64, harm: Harm, task: Task) -> None:
        self.name: Final = name
        self.damage: Final = damage
        self.harm: Final = harm
        self.task: Final = task


@final
class Effect(Feature):
    def __init__(self, spec: EffectSpec, key: str, carrier: Task, catalog: "Catalog", is_a_fall: bool) -> None:
        inside_the_armor = "poison" in spec.tags or "disease" in spec.tags
        manner = ["falling"] if is_a_fall else _sways((spec,))
        harm = Harm(spec.name, spec.type, spec.tags, manner, ALL_ARMOR if inside_the_armor else spec.ignores_armor)
        level = int(carrier.level) if spec.level is None else spec.level
        super().__init__(spec.name, spec.damage, harm, Task(None, "effect", carrier.stat, (), level))
        self.spec: Final = spec
        self.key: Final = key  # what records call it
        # Agents read these many times a turn, and reading the spec is slow.
        self.to: Final[str] = spec.to
        self.chance: Final[i64] = spec.chance
        self.steps: Final[i64] = spec.steps
        self.heal: Final[i64] = spec.heal
        self.drain: Final[bool] = spec.drain
        self.rounds: Final[i64] = NONE if spec.rounds is None else spec.rounds
        self.until: Final[str] = spec.until or ""
        self.ends_early: Final[bool] = spec.until is not None
        # Whether it does more than hurt, heal and give a condition.
        self.does_more: Final[bool] = any(getattr(spec, verb) for verb in VERBS)
        self.elements: Final[i64] = tag_bits(spec.tags)
        self.only_heals: Final[bool] = spec.heal > 0 and spec == EffectSpec(spec.name, spec.to, heal=spec.heal)
        self.only_strikes: Final[bool] = spec.strike and spec.damage + spec.steps == 0 and spec.condition is None
        self.paid_from: i64 = NONE  # the pool that its ability's cost comes from
        self.has_own_level: Final[bool] = spec.level is not None
        self.defense: Final[i64] = NONE if spec.defense is None else STATS.index(spec.defense)
        self.escape: Final[i64] = NONE if spec.escape is None else STATS.index(spec.escape)
        self.condition: Final[str] = spec.condition or ""
        named = CONDITION_BITS.get(self.condition, OTHER) | (PINNED if spec.pins else 0)
        self.mark: Final[i64] = AWAY if spec.away else named
        untouchable = UNTOUCHABLE if spec.untouchable or spec.away else 0
        self.marks: Final[i64] = self.mark | untouchable | (EVASIVE if spec.evades else 0)
        eases = dict(CONDITION_EASES.get(self.condition, {}))
        for kind, steps in spec.eases.items():
            eases[kind] = eases.get(kind, 0) + steps
        self.eases: Final = eases
        self._eased_kinds: Final[i64] = kind_bits(eases)
        self._ease_by_task: Final[dict[Task, int]] = {}
        self.armor: Final[i64] = spec.armor
        self.resistances: Final = [Affinity("resistance", tag, less) for tag, less in spec.resist.items()]
        self.wards: Final[bool] = spec.armor != 0 or len(spec.resist) > 0
        self._evades: Final = [Affinity("evasion", tag, steps) for tag, steps in spec.evades.items()]
        self.edge: Final[list[int]] = [spec.edge.get(stat, 0) - spec.weakness.get(stat, 0) for stat in get_args(Stat)]
        self.is_asset: Final[bool] = spec.asset
        self.is_training: Final[bool] = spec.training
        self.extra_damage: Final[i64] = spec.extra_damage
        self._only: Final[i64] = tag_bits(spec.only)
        self.has_terms: Final[bool] = (
            len(spec.during) + len(spec.against) > 0 or spec.up_to_level is not None or spec.targets is not None
        )
        self.each_round: Final = catalog.add(spec.each_round, f"{key}/each round", self.task)
        self.then: Final = catalog.add(spec.then, f"{key}/then", self.task)
        self.otherwise: Final = catalog.add(spec.otherwise, f"{key}/otherwise", self.task)
        self.one_of: Final = catalog.add(spec.one_of, f"{key}/one of", self.task)

    def note_paid_from(self, stat: i64) -> None:
        self.paid_from = stat
        for effect in [*self.each_round, *self.then, *self.otherwise, *self.one_of]:
            effect.note_paid_from(stat)

    def evasion_of(self, harm: Harm) -> i64:
        """The steps by which its condition hinders such a blow or effect."""
        steps: i64 = 0
        for each in self._evades:
            steps += each.points if each.tags & harm.tags else 0
        return steps

    def damage_added_to(self, harm: Harm) -> i64:
        return self.extra_damage if self._only == 0 or self._only & harm.tags != 0 else i64(0)

    def ease_on(self, task: Task) -> i64:
        """What its condition does to a task."""
        if self._eased_kinds & task.kind_bits == 0:
            return 0
        steps = self._ease_by_task.get(task)
        if steps is None:
            steps = self._ease_by_task[task] = sum([self.eases.get(kind, 0) for kind in task.kinds])
        return steps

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
class Ability(Feature):
    """An attack, an ability or a cypher."""

    def __init__(self, member: Pc | Npc, spec: AbilitySpec, original: AbilitySpec, home: str, catalog: Catalog) -> None:
        """The `original` is the same, unless a house rule has made this a further form of it."""
        manner = ["melee" if spec.range == "immediate" else "ranged", "area" if spec.area else "single target"]
        if spec.range == "immediate" and not (spec.held or spec.area):
            manner.append("unarmed")
        if spec.range != "immediate" and spec.defense == "speed" and not spec.area:
            manner.append("missile")
        manner += _sways(spec.effects) if spec.damage == 0 else []
        harm = Harm(spec.name, spec.type, spec.tags, [*manner, *spec.kind], spec.ignores_armor)
        task = Task(
            member, "attack", STATS.index(spec.stat), skills_for(original), _attack_level(member, spec), spec.eased
        )
        super().__init__(spec.name, spec.damage, harm, task)
        self.spec: Final = spec
        self.original: Final[str] = original.name  # what its uses are counted under
        self.hostile: Final[bool] = spec.target == "foe"
        self.defense: Final[i64] = STATS.index(spec.defense)
        self.reach: Final[i64] = BANDS[spec.charge or spec.range]
        self.melee: Final[bool] = BANDS[spec.range] <= IMMEDIATE
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.cost: Final[i64] = spec.cost
        self.power: Final[bool] = spec.power
        self._either_stat: Final[bool] = self.melee and not (spec.power or spec.only_stat)
        self.held: Final[bool] = spec.held
        self.kinds: Final[i64] = tag_bits(spec.kind)
        self.usual_damage: Final[i64] = WEAPON_DAMAGE.get(spec.weight or "", 0)  # for its weight
        self.light: Final[bool] = spec.weight == "light"
        self.practiced: Final[bool] = spec.practiced
        self.automatic: Final[bool] = spec.automatic
        self.miss_damage: Final[i64] = spec.miss_damage
        self.area: Final[bool] = spec.area is not None
        self.radius: Final[i64] = BANDS[spec.area or "none"]
        self.group: Final[i64] = spec.group
        self.uses: Final[i64] = spec.uses or 0
        self.recharge: Final[i64] = spec.recharge
        self.is_limited: Final[bool] = spec.uses is not None or spec.recharge > 0
        self.is_multiple: Final[bool] = spec.strikes > 1 or spec.targets > 1 or len(spec.also) > 0
        self.drain: Final[bool] = spec.drain
        self.effort: Final[i64] = spec.effort
        self.bend: Final[i64] = spec.bend
        self.charges: Final[bool] = spec.charge is not None
        # Whether it can be used only in some situations.
        self.has_terms: Final[bool] = (
            self.charges or spec.effort + len(spec.during) + len(spec.against) > 0 or spec.up_to_level is not None
        )
        # Whether a user in good order can always make it, for nothing.
        self.is_at_will: Final[bool] = self.hostile and not (
            self.is_limited or self.has_terms or spec.group > 1 or spec.cost > 0
        )
        # Results count how often the special ones are used.
        self.is_special: Final[bool] = (
            self.is_limited
            or self.has_terms
            or self.is_multiple
            or self.area
            or spec.group > 1
            or spec.source != "attack"
            or len(spec.effects) > 0
            or spec.drain
            or spec.bend > 0
        )
        self.is_touch_power: Final[bool] = (
            self.melee and spec.power and (spec.cost > 0 or self.is_limited) and not (self.area or self.is_multiple)
        )
        # D4 and D6 speak of ranged weapons, which powers and blasts are not.
        self.is_ranged_weapon: Final[bool] = not (self.melee or spec.power or self.area)
        self.effects: Final = catalog.add(spec.effects, f"{home}/{spec.name}", self.task)
        for effect in self.effects if spec.cost > 0 else []:
            effect.note_paid_from(self.stat)

    def can_use(self, stat: i64) -> bool:
        """A melee weapon is swung with Might or Speed (B4); anything else has one stat."""
        return stat == self.stat or (self._either_stat and stat in (MIGHT, SPEED))


def _attack_level(member: Pc | Npc, spec: AbilitySpec) -> int | None:
    by_way = special_level(member, "melee" if spec.range == "immediate" else "ranged")
    for level in (spec.level, by_way, special_level(member, "attack")):
        if level is not None:
            return level
    return None


@final
class Trigger:
    def __init__(self, member: Pc | Npc, spec: TriggerSpec, home: str, catalog: Catalog) -> None:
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
        self.rolled: Final[i64] = spec.rolled
        self.cost: Final[i64] = spec.cost
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.once_a_round: Final[bool] = spec.once_a_round
        self.tasks: Final[tuple[str, ...]] = spec.tasks
        self.effects: Final = catalog.add_owned(spec.effects, f"{home}/{spec.name}", member)


@final
class CreatureIntrusion:
    """A creature's own GM intrusion (A13)."""

    def __init__(self, member: Npc, spec: CreatureIntrusionSpec, home: str, catalog: Catalog) -> None:
        self.spec: Final = spec
        self.name: Final[str] = spec.name
        self.when: Final[str] = spec.when or ""
        self.reach: Final[i64] = NONE if spec.range is None else BANDS[spec.range]
        self.only: Final[i64] = tag_bits(spec.only)
        self.note: Final = intruded_note(spec.name)
        self.effects: Final = catalog.add_owned(spec.effects, f"{home}/intrusions/{spec.name}", member)


@final
class Part:
    """A body part that a minor effect may strike (C5)."""

    def __init__(self, spec: PartSpec, home: str, catalog: Catalog) -> None:
        self.name: Final[str] = spec.name
        self.pierces: Final[i64] = spec.ignores_armor
        self.effects: Final = catalog.add_unowned(spec.effects, f"{home}/{spec.name}")
