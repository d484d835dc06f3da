"""Attacks, abilities and the other things on a sheet that carry effects, made ready to play."""

from typing import Final, final

from mypy_extensions import i64

from affray.engine.base.terms import BANDS, IMMEDIATE, MIGHT, MOST_EFFORT, NONE, SPEED, STATS, TIMINGS, WEAPON_DAMAGE
from affray.engine.map.board import Route
from affray.engine.model.effects import Catalog
from affray.engine.model.harm import Feature, Harm, sways
from affray.engine.model.marks import bar_bits, tag_bits
from affray.engine.model.notes import intruded_note
from affray.engine.model.skills import Task, skills_for, special_level
from affray.engine.model.supply import Supply
from affray.engine.specs.effects import Effects, EffectSpec, SituationSpec
from affray.engine.specs.members import AbilitySpec, CreatureIntrusionSpec, Npc, PartSpec, Pc

_TIMING_BY_WEIGHT: Final = {"light": "first", "heavy": "last"}


@final
class Ability(Feature):
    """An attack, an ability or a cypher."""

    def __init__(self, member: Pc | Npc, spec: AbilitySpec, original: AbilitySpec, home: str, catalog: Catalog) -> None:
        """The `original` is the same, unless a house rule has made this a further form of it."""
        harm = Harm(spec.name, spec.type, spec.tags, _manner_of(member, spec), spec.ignores_armor)
        stat, level = STATS.index(spec.stat), _attack_level(member, spec)
        task = Task(
            member, "attack", stat, skills_for(original), level, spec.eased, spec.free_effort, spec.intrusion_range
        )
        super().__init__(spec.name, spec.damage, harm, task)
        self.spec: Final = spec
        self.original: Final[str] = original.name  # what its uses are counted under
        self.hostile: Final[bool] = spec.target == "foe"
        self.defense: Final[i64] = STATS.index(spec.defense)
        self.reach: Final[i64] = BANDS[spec.charge or spec.range]
        # Of a form that is hindered for its greater range: the range within which the original does better.
        self.outreaches: Final[i64] = BANDS[original.range] if spec.eased < original.eased else 0
        self.melee: Final[bool] = BANDS[spec.range] <= IMMEDIATE
        self.stat: Final[i64] = STATS.index(spec.stat)
        self.cost: Final[i64] = spec.cost
        self.cost_rises: Final[i64] = spec.cost_rises
        self.power: Final[bool] = spec.power
        self._either_stat: Final[bool] = self.melee and not (spec.power or spec.only_stat)
        self.other_stat: Final[i64] = NONE if spec.or_stat is None else STATS.index(spec.or_stat)
        self.held: Final[bool] = spec.held
        self.kinds: Final[i64] = tag_bits(spec.kind)
        self.usual_damage: Final[i64] = WEAPON_DAMAGE.get(spec.weight or "", 0)  # for its weight
        self.light: Final[bool] = spec.weight == "light"
        self.timing: Final[i64] = TIMINGS.index(spec.timing or _TIMING_BY_WEIGHT.get(spec.weight or "", "usual"))
        self.practiced: Final[bool] = spec.practiced
        self.automatic: Final[bool] = spec.automatic
        self.miss_damage: Final[i64] = spec.miss_damage
        self.area: Final[bool] = spec.area is not None
        self.spreads_effort: Final[bool] = self.area or spec.area_effort
        self.shares_effort: Final[bool] = spec.shared_effort
        self.radius: Final[i64] = BANDS[spec.area or "none"]
        self.centred: Final[bool] = spec.centred
        self.friendly_fire: Final[bool] = spec.friendly_fire
        self.during: Final[tuple[str, ...]] = spec.during
        self.against: Final[tuple[str, ...]] = spec.against
        self.group: Final[i64] = spec.group
        self.uses: Final[i64] = spec.uses or 0
        self.recharge: Final[i64] = spec.recharge
        self.supply: Final = Supply(original.name, spec)
        self.is_free: Final[bool] = spec.free
        self.is_limited: Final[bool] = (
            spec.uses is not None or spec.recharge + spec.xp > 0 or spec.free or spec.artifact or len(spec.shares) > 0
        )
        self.barred_by: Final[i64] = bar_bits(_bars_on(spec))
        self.strikes: Final[i64] = spec.strikes
        self.targets: Final[i64] = spec.targets
        self._is_together: Final[bool] = spec.together is True
        self._spread: Final[i64] = NONE if isinstance(spec.together, bool) else BANDS[spec.together]
        self.is_multiple: Final[bool] = spec.strikes > 1 or spec.targets > 1 or len(spec.also) > 0
        self.has_an_aftermath: Final[bool] = spec.separate or len(spec.afterwards) + spec.wrecks > 0
        self.drain: Final[bool] = spec.drain
        self.effort: Final[i64] = _effort_taken_up(member, spec)
        self.free_effort: Final[i64] = spec.free_effort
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
            or self.has_an_aftermath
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
        self.afterwards: Final = catalog.add(spec.afterwards, f"{home}/{spec.name}/afterwards", self.task)
        self.extra_attacks: Final = catalog.add(_extra_attacks(spec), f"{home}/{spec.name}/also", self.task)
        self.raises: Final[bool] = any(each.raises for each in spec.effects)
        for effect in self.effects if spec.cost > 0 else []:
            effect.note_paid_from(self.stat)

    def spans(self, from_the_first: Route) -> bool:
        """Whether a later target may be so far from the first."""
        if self._spread != NONE:
            return from_the_first.within(self._spread)
        return from_the_first.in_melee or not self._is_together

    def can_use(self, stat: i64) -> bool:
        """A melee weapon is swung with Might or Speed (B4); anything else has one stat, unless it says."""
        return stat == self.stat or stat == self.other_stat or (self._either_stat and stat in (MIGHT, SPEED))


def _extra_attacks(spec: AbilitySpec) -> Effects:
    return tuple(
        EffectSpec(
            spec.name,
            "self",
            condition=f"ready with {name}",
            extra_attack=True,
            counts=SituationSpec(tasks=(name.casefold(),)),
            stacks=len(spec.also),
        )
        for name in (spec.also if spec.separate else ())
    )


def _effort_taken_up(member: Pc | Npc, spec: AbilitySpec) -> int:
    """Of the Effort score: the levels that are part of its cost, and any that its free ones leave no room for (H9)."""
    if isinstance(member, Pc) and len(member.wounds) > 0:
        return spec.effort + max(0, member.effort + spec.free_effort - MOST_EFFORT)
    return spec.effort


def _manner_of(member: Pc | Npc, spec: AbilitySpec) -> list[str]:
    """The tags that it has without saying so."""
    is_melee = spec.range == "immediate"
    manner = ["melee" if is_melee else "ranged", "area" if spec.area else "single target", f"against {spec.defense}"]
    if is_melee and not (spec.held or spec.area):
        manner.append("unarmed")
    if not is_melee and spec.defense == "speed" and not spec.area:
        manner.append("missile")
    if spec.held or spec.power:
        manner.append("power" if spec.power else "weapon")
    if spec.weight == "light":
        manner.append("light weapon")
    if not spec.power and "wood" not in spec.tags and (spec.held or "metal" in member.nature):
        manner.append("metal")
    return [*manner, *spec.kind, *(sways(spec.effects, spec.defense == "intellect") if spec.damage == 0 else [])]


def _bars_on(spec: AbilitySpec) -> list[str]:
    """The words for it in `bars`."""
    is_attack = spec.target == "foe"
    is_gear = spec.source == "cypher" or spec.artifact
    fits = {
        "attacks": is_attack,
        "melee attacks": is_attack and spec.range == "immediate",
        "ranged attacks": is_attack and spec.range != "immediate",
        "weapons": spec.held,
        "powers": spec.power and not is_gear,
        "abilities": (spec.source == "ability" or spec.power) and not is_gear,
        "cyphers": spec.source == "cypher",
        "artifacts": spec.artifact,
    }
    return [word for word, is_fit in fits.items() if is_fit]


def _attack_level(member: Pc | Npc, spec: AbilitySpec) -> int | None:
    by_way = special_level(member, "melee" if spec.range == "immediate" else "ranged")
    for level in (spec.level, by_way, special_level(member, "attack")):
        if level is not None:
            return level
    return None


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
