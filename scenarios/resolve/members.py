"""Fills in the defaults of PCs, NPCs and their phases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from affray.engine.base.terms import MOST_EFFORT, STATS, WORN_ARMOR
from affray.engine.specs.members import Npc, PartSpec, Pc, PhaseSpec
from affray.engine.specs.values import MOST_COMBATANTS
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.resolve.abilities import (
    ability_names,
    resolve_abilities,
    resolve_printed,
    resolve_triggers,
    threshold,
)
from affray.scenarios.resolve.effects import Scope, armor_ignored, known_name, line_of, nested_in, resolve_effects
from affray.scenarios.schema.relevel import NewLevel
from affray.scenarios.schema.skills import FIGHTING_SKILLS, OTHER_SKILLS
from affray.scenarios.schema.vocabulary import EffectEntry, NpcEntry, PcEntry, PhaseEntry, Traits

_ONLY_A_NAME = ("poisoned", "diseased", "burning", "bleeding")
_SUBSTANCE = (
    "each_round",
    "hinders",
    "eases",
    "armor",
    "extra_damage",
    "damage",
    "steps_down",
    "then",
    "resist",
    "weakness",
)
LATER_DAYS = "what its disease does on later days"


def base_name(entry: PcEntry | NpcEntry) -> str:
    return entry.name or ("PC" if isinstance(entry, PcEntry) else f"Level {entry.level} NPC")


def effort_score(entry: PcEntry) -> int:
    return min(entry.tier, MOST_EFFORT) if entry.effort is None else entry.effort


def effects_of(entry: Traits) -> Iterator[EffectEntry]:
    """Every effect that a member or a phase carries, at any depth."""
    carriers: list[Any] = [*(entry.attacks or ()), *entry.abilities, *entry.triggers, *entry.auras, *entry.parts]
    carriers += getattr(entry, "intrusions", ())
    carriers += [*getattr(entry, "cyphers", ()), *([entry] if isinstance(entry, PhaseEntry) else [])]
    yield from nested_in([*getattr(entry, "conditions", ()), *(each for one in carriers for each in one.effects)])
    for phase in getattr(entry, "phases", ()):
        yield from effects_of(phase)


def with_followers(entry: PcEntry | NpcEntry) -> Iterator[PcEntry | NpcEntry]:
    """Each of a group brings its own followers, who start where and when it does."""
    yield entry
    for follower in entry.followers:
        place = {key: getattr(entry, key) for key in ("zone", "arrives", "unaware") if not follower.has(key)}
        if follower.count * entry.count > MOST_COMBATANTS:
            raise follower.node.error(f"a team holds at most {MOST_COMBATANTS:,}, followers included. Lower a count.")
        yield from with_followers(follower.changed(count=follower.count * entry.count, **place))


def all_effects_of(entry: PcEntry | NpcEntry) -> Iterator[EffectEntry]:
    """With those of its followers, and of whatever it summons."""
    for each in with_followers(entry):
        for effect in effects_of(each):
            yield effect
            if isinstance(effect.summon, NpcEntry):
                yield from all_effects_of(effect.summon)


def resolve_member(entry: PcEntry | NpcEntry, zone: str, scope: Scope, remarks: Remarks) -> Pc | Npc:
    """`scope.skills` are those that the scenario's tasks call for."""
    for level in (each.node.get("level") for each in (entry, *getattr(entry, "phases", ()))):
        if isinstance(level, NewLevel) and level.report:
            remarks.note(level.report)
    for gap in entry.unmodelled:
        remarks.leave_out(base_name(entry), gap)
    if any(effect.condition == "diseased" and not effect.each_day for effect in effects_of(entry)):
        remarks.leave_out(base_name(entry), LATER_DAYS)
    for effect in effects_of(entry):
        if effect.condition in _ONLY_A_NAME and not any(getattr(effect, key) for key in (*_SUBSTANCE, "each_day")):
            remarks.warn(
                effect.node, f"{effect.condition!r} does nothing by itself. Give it 'each_round' or 'hinders'."
            )
    if isinstance(entry, PcEntry):
        return _pc(entry, zone, scope, remarks)
    scope = replace(scope, phases=[phase.name for phase in entry.phases])
    return _npc(entry, zone, scope, remarks, _phases(entry, zone, scope, remarks))


def _shared(entry: PcEntry | NpcEntry, zone: str, full: dict[str, int], scope: Scope) -> dict[str, Any]:
    for pool, points in entry.current.items():
        if pool not in full or not (1 if pool == "health" else 0) <= points <= full[pool]:
            ranges = ", ".join(f"{name} {int(name == 'health')} to {most}" for name, most in full.items())
            raise line_of(entry, "current", pool).error(f"{base_name(entry)} can start with: {ranges}.")
    if [entry.current.get(stat) for stat in STATS] == [0, 0, 0]:
        raise entry.at("current").error("a PC with three empty pools is dead. Leave it out, or give it a point.")
    for effect in entry.conditions:
        if not (effect.condition or effect.buff or effect.curse) or effect.defense or effect.damage or effect.to:
            raise effect.node.error("each of these must be a plain condition, buff or curse.")
    scope = replace(scope, skills=[*scope.skills, *(name.casefold() for name in ability_names(entry))])
    return {
        "name": base_name(entry),
        "group": base_name(entry),
        "zone": zone,
        "attacks": resolve_abilities(entry, scope),
        "size": entry.size if scope.customs.on_a_grid else "normal",
        "awareness": "unaware" if entry.unaware is True else entry.unaware or "aware",
        "conditions": resolve_effects(entry.conditions, replace(scope, name="a starting condition")),
        "triggers": resolve_triggers(entry, sum(full.values()), scope),
        "parts": tuple(
            PartSpec(
                each.name,
                armor_ignored(each.ignores_armor),
                resolve_effects(each.effects, replace(scope, name=each.name)),
            )
            for each in entry.parts
        ),
    }


def _pc(entry: PcEntry, zone: str, scope: Scope, remarks: Remarks) -> Pc:
    is_overloaded = len(entry.cyphers) > entry.cypher_limit
    if is_overloaded and scope.customs.rules == "core":
        raise entry.at("cyphers").error(
            f"{base_name(entry)} has {len(entry.cyphers)} cyphers and a limit of {entry.cypher_limit}. "
            "Remove some, or raise 'cypher_limit'."
        )
    usable = [*FIGHTING_SKILLS, *scope.skills, *(name.casefold() for name in ability_names(entry))]
    training: dict[str, int] = {}
    inabilities: list[str] = []
    for written, grades in entry.skills.items():
        skill = _skill(entry, "skills", written, usable, remarks)
        if steps := sum(1 if grade == "trained" else 2 for grade in grades if grade != "inability"):
            training[skill] = min(2, steps)
        if "inability" in grades:
            inabilities.append(skill)
    shared = _shared(entry, zone, {stat: getattr(entry, stat) for stat in STATS}, scope)
    if "modify abilities" not in scope.customs.options and (bent := [each for each in shared["attacks"] if each.bend]):
        names = ", ".join(each.name for each in bent)
        remarks.warn(
            entry.at("abilities"), f"without the option modify-abilities, {base_name(entry)} cannot use {names}."
        )
        shared["attacks"] = tuple(each for each in shared["attacks"] if not each.bend)
    shared["current"] = _less_old_wounds(entry)
    return entry.to_spec(
        Pc,
        **shared,
        tier=entry.tier,
        cypher_limit=entry.cypher_limit if is_overloaded else None,
        effort=effort_score(entry),
        armor=0 if entry.armor == "none" else entry.armor,
        training=training,
        inabilities=tuple(inabilities),
        assets={_skill(entry, "assets", written, usable, remarks): steps for written, steps in entry.assets.items()},
    )


def _less_old_wounds(entry: PcEntry) -> dict[Any, int]:
    """Its `current` pools, which lack any lasting and permanent damage."""
    current: dict[Any, int] = dict(entry.current)
    for stat in {**entry.lasting, **entry.permanent}:
        most = getattr(entry, stat) - entry.lasting.get(stat, 0) - entry.permanent.get(stat, 0)
        if not 0 <= current.setdefault(stat, most) <= most or [current.get(each) for each in STATS] == [0, 0, 0]:
            raise entry.at("lasting" if stat in entry.lasting else "permanent").error(
                f"this is more than {base_name(entry)} is missing from {stat.title()}, or can lose and live."
            )
    return current


def _skill(entry: PcEntry, key: str, written: str, usable: Sequence[str], remarks: Remarks) -> str:
    skill = known_name(written, [*usable, *OTHER_SKILLS], line_of(entry, key, written), "skill")
    if skill not in usable:
        remarks.leave_out(base_name(entry), f"the skill {skill}")
    return skill


def health_of(entry: NpcEntry) -> int:
    return max(1, 3 * entry.level) if entry.health is None else entry.health


def _npc(entry: NpcEntry, zone: str, scope: Scope, remarks: Remarks, phases: tuple[PhaseSpec, ...] = ()) -> Npc:
    if (
        entry.damage is not None
        and entry.attacks
        and all(each.damage is not None or each.weight for each in entry.attacks)
    ):
        remarks.warn(
            entry.at("damage"),
            f"{base_name(entry)}'s damage of {entry.damage} is not used: "
            "each of its attacks has its own damage or weight.",
        )
    return entry.to_spec(
        Npc,
        **_shared(entry, zone, {"health": health_of(entry)}, scope),
        health=health_of(entry),
        armor=WORN_ARMOR.get(entry.armor, 0) if isinstance(entry.armor, str) else entry.armor,
        phases=phases,
        intrusions=resolve_printed(entry, scope),
    )


def _phases(entry: NpcEntry, zone: str, scope: Scope, remarks: Remarks) -> tuple[PhaseSpec, ...]:
    """Each phase is the one before it, with its own keys in place of the old."""
    chosen = {effect.phase.casefold() for effect in effects_of(entry) if effect.phase}
    form = entry.changed(health=health_of(entry), current={}, conditions=(), intrusions=())
    ceiling = health_of(entry)
    phases: list[PhaseSpec] = []
    for phase in entry.phases:
        at_health = _phase_threshold(phase, health_of(form), ceiling, is_chosen=phase.name.casefold() in chosen)
        if phase.name in (each.name for each in phases):
            raise phase.at("name").error(f"two phases are named {phase.name!r}. Rename one.")
        form = form.overlaid(phase, but=("name",))
        ceiling = phase.health or (ceiling if at_health is None else at_health)
        on_entering = resolve_effects(phase.effects, replace(scope, name=phase.name))
        # An inherited damage that the new attacks leave unused is no slip, and gets no warning.
        shape = _npc(form, zone, scope, remarks if phase.has("damage") else Remarks())
        phases.append(
            PhaseSpec(phase.name, shape, at_health, phase.health is not None, phase.keeps_conditions, on_entering)
        )
    return tuple(phases)


def _phase_threshold(phase: PhaseEntry, full: int, ceiling: int, *, is_chosen: bool) -> int | None:
    if phase.at_health is None and is_chosen:
        return None
    at_health = threshold(phase, phase.at_health or 0, full)
    if at_health == 0 and phase.health is None:
        raise phase.node.error(
            f"nothing leads to the phase {phase.name!r}. Give it an 'at_health' above 0, or its own 'health' "
            "to begin when the old runs out."
        )
    if at_health >= ceiling:
        raise phase.at("at_health").error(f"this phase would begin at once. at_health must be below {ceiling}.")
    return at_health
