"""Fills in the defaults of PCs, NPCs and their phases."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec.structs import replace as changed

from affray.engine.base.terms import MOST_EFFORT, STATS, WORN_ARMOR
from affray.engine.specs.effects import Effects
from affray.engine.specs.members import Npc, PartSpec, Pc, PhaseSpec
from affray.engine.specs.values import MOST_COMBATANTS
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import UNREADABLE, Mistakes, check_all, check_each
from affray.scenarios.document.remarks import Remarks
from affray.scenarios.resolve.abilities import (
    ability_names,
    resolve_abilities,
)
from affray.scenarios.resolve.editions import note_wounds_as_points, wound_fields
from affray.scenarios.resolve.effects import armor_ignored, nested_in, resolve_effects
from affray.scenarios.resolve.scope import Scope, known_name, known_skill, known_task, node_within, refuse_as_of_2026
from affray.scenarios.resolve.triggers import resolve_creature_intrusions, resolve_triggers, threshold
from affray.scenarios.schema.relevel import NewLevel
from affray.scenarios.schema.vocabulary import (
    FIGHTING_SKILLS,
    OTHER_SKILLS,
    EffectEntry,
    FormEntry,
    NpcEntry,
    PartEntry,
    PcEntry,
    PhaseEntry,
)

_ONLY_A_NAME = ("poisoned", "diseased", "burning", "bleeding")
_SUBSTANCE = (
    *("each_round", "each_day", "hinders", "eases", "armor", "extra_damage"),
    *("damage", "steps_down", "then", "resist", "weakness", "afterwards", "bars"),
)
_STEPS_OF_TRAINING = {"inability": 0, "trained": 1, "specialized": 2, "specialised": 2, "expert": 3}
_FOLLOWED = ("zone", "arrives", "unaware")
LATER_DAYS = "what its disease does on later days"


def base_name(entry: PcEntry | NpcEntry) -> str:
    return entry.name or ("PC" if isinstance(entry, PcEntry) else f"Level {entry.level} NPC")


def effort_score(entry: PcEntry) -> int:
    return min(entry.tier, MOST_EFFORT) if entry.effort is None else entry.effort


def effects_of(entry: FormEntry) -> Iterator[EffectEntry]:
    """Every effect that a member or a phase carries, at any depth."""
    carriers: list[Any] = [*(entry.attacks or ()), *entry.abilities, *entry.triggers, *entry.auras, *entry.parts]
    carriers += getattr(entry, "intrusions", ())
    carriers += [*getattr(entry, "cyphers", ()), *([entry] if isinstance(entry, PhaseEntry) else [])]
    yield from nested_in(each for one in carriers for each in getattr(one, "afterwards", ()))
    yield from nested_in([*getattr(entry, "conditions", ()), *(each for one in carriers for each in one.effects)])
    for phase in getattr(entry, "phases", ()):
        yield from effects_of(phase)


def with_followers(entry: PcEntry | NpcEntry) -> Iterator[PcEntry | NpcEntry]:
    """Each of a group brings its own followers, who start where and when it does."""
    yield entry
    for follower in entry.followers:
        own = [key for key in follower.__struct_fields__ if key not in _FOLLOWED or follower.has(key)]
        if follower.count * entry.count > MOST_COMBATANTS:
            raise follower.node.error(
                f"a team holds at most {MOST_COMBATANTS:,}, followers included.", "Lower a count."
            )
        placed = follower.overlaid(entry, but=own)
        yield from with_followers(placed.changed(count=follower.count * entry.count, master=base_name(entry)))


def all_effects_of(entry: PcEntry | NpcEntry) -> Iterator[EffectEntry]:
    """With those of its followers, and of whatever it summons."""
    for each in with_followers(entry):
        for effect in effects_of(each):
            yield effect
            if isinstance(effect.summon, NpcEntry):
                yield from all_effects_of(effect.summon)


def resolve_member(entry: PcEntry | NpcEntry, zone: str, scope: Scope, remarks: Remarks) -> Pc | Npc:
    """`scope.skills` are those that the scenario's tasks call for."""
    with Mistakes() as mistakes:
        mistakes.attempt(lambda: _remark_on(entry, remarks))
        mistakes.attempt(lambda: note_wounds_as_points(_harmful_parts(entry), base_name(entry), scope, remarks))
        if isinstance(entry, PcEntry):
            return _pc(entry, zone, scope, remarks)
        scope = replace(scope, phases=mistakes.attempt(lambda: [phase.name for phase in entry.phases], UNREADABLE))
        phases = mistakes.attempt(lambda: _phases(entry, zone, scope, remarks), ())
        return changed(_npc(entry, zone, scope, remarks), phases=phases)


def _harmful_parts(entry: PcEntry | NpcEntry) -> list[Entry]:
    return [entry, *(entry.attacks or ()), *entry.abilities, *effects_of(entry)]


def _remark_on(entry: PcEntry | NpcEntry, remarks: Remarks) -> None:
    for level in (each.node.get("level") for each in (entry, *getattr(entry, "phases", ()))):
        if isinstance(level, NewLevel) and level.report:
            remarks.note(level.report)
    for gap in entry.unmodelled:
        remarks.leave_out(base_name(entry), gap)
    if any(effect.condition == "diseased" and not effect.each_day for effect in effects_of(entry)):
        remarks.leave_out(base_name(entry), LATER_DAYS)
    for effect in effects_of(entry):
        if effect.condition in _ONLY_A_NAME and not any(getattr(effect, key) for key in _SUBSTANCE):
            remarks.warn(
                effect.node, f"{effect.condition!r} does nothing by itself. Give it 'each_round' or 'hinders'."
            )


def _full_pools(entry: PcEntry | NpcEntry) -> dict[str, int]:
    return (
        {stat: getattr(entry, stat) for stat in STATS} if isinstance(entry, PcEntry) else {"health": health_of(entry)}
    )


def _require_points_it_can_have(entry: PcEntry | NpcEntry, scope: Scope) -> None:
    full = _full_pools(entry)
    for pool, points in entry.current.items():
        if pool not in full or not (1 if pool == "health" else 0) <= points <= full[pool]:
            ranges = ", ".join(f"{name} {int(name == 'health')} to {most}" for name, most in full.items())
            raise node_within(entry, "current", pool).error(f"{base_name(entry)} can start with: {ranges}.")
    if [entry.current.get(stat) for stat in STATS] == [0, 0, 0] and not scope.in_play.has_wounds:
        raise entry.at("current").error("a PC with three empty pools is dead.", "Leave it out, or give it a point.")


def _require_a_plain_condition(effect: EffectEntry) -> None:
    if (
        not (effect.condition or effect.buff or effect.curse or effect.follows)
        or effect.defense
        or effect.damage
        or effect.to
    ):
        raise effect.node.error("each of these must be a plain condition, buff or curse.")


def _starting_conditions(entry: PcEntry | NpcEntry, scope: Scope) -> Effects:
    check_each(_require_a_plain_condition, entry.conditions)
    return resolve_effects(entry.conditions, replace(scope, name="a starting condition"))


def _part(part: PartEntry, scope: Scope) -> PartSpec:
    effects = resolve_effects(part.effects, replace(scope, name=part.name))
    return part.to_spec(PartSpec, ignores_armor=armor_ignored(part.ignores_armor), effects=effects)


def _shared(entry: PcEntry | NpcEntry, zone: str, scope: Scope) -> dict[str, Any]:
    scope = replace(scope, skills=_skills_of(entry, scope))
    checked = check_all(
        lambda: _require_points_it_can_have(entry, scope),
        attacks=lambda: resolve_abilities(entry, scope),
        conditions=lambda: _starting_conditions(entry, scope),
        triggers=lambda: resolve_triggers(entry, sum(_full_pools(entry).values()), scope),
        parts=lambda: check_each(partial(_part, scope=scope), entry.parts),
    )
    names = [each.name for each in (*checked["attacks"], *checked["triggers"])]
    return checked | {
        "spent": {known_name(name, names, entry.at("spent"), "ability"): uses for name, uses in entry.spent.items()},
        "depleted": tuple(known_name(name, names, entry.at("depleted"), "ability") for name in entry.depleted),
        "nature": tuple(dict.fromkeys((*entry.nature, *({entry.size} - {"normal"})))),
        "name": base_name(entry),
        "group": base_name(entry),
        "zone": zone,
        "size": entry.size if scope.in_play.on_a_grid else "normal",
        "awareness": "unaware" if entry.unaware is True else entry.unaware or "aware",
    }


def _skills_of(entry: PcEntry | NpcEntry, scope: Scope) -> list[str]:
    return [*scope.skills, *(name.casefold() for name in ability_names(entry))]


def _pc(entry: PcEntry, zone: str, scope: Scope, remarks: Remarks) -> Pc:
    checked = check_all(
        cypher_limit=lambda: _exceeded_cypher_limit(entry, scope),
        skills=lambda: _by_skill(entry, "skills", scope, remarks),
        shared=lambda: _shared(entry, zone, scope),
        assets=lambda: dict(_by_skill(entry, "assets", scope, remarks)),
        of_its_edition=lambda: wound_fields(entry, base_name(entry), scope, remarks),
        no_intrusion_on=lambda: check_each(
            lambda task: known_task(task, entry.at("no_intrusion_on"), replace(scope, skills=_skills_of(entry, scope))),
            entry.no_intrusion_on,
        ),
    )
    skills, shared = checked.pop("skills"), checked.pop("shared")
    checked |= checked.pop("of_its_edition")
    if (bent := [each for each in shared["attacks"] if each.bend]) and "modify abilities" not in scope.in_play.options:
        names = ", ".join(each.name for each in bent)
        remarks.warn(
            entry.at("abilities"), f"without the option modify-abilities, {base_name(entry)} cannot use {names}."
        )
        shared["attacks"] = tuple(each for each in shared["attacks"] if not each.bend)
    steps = [(skill, sum(_STEPS_OF_TRAINING[grade] for grade in grades)) for skill, grades in skills]
    return entry.to_spec(
        Pc,
        **shared,
        **checked,
        current=_less_old_wounds(entry),
        tier=entry.tier,
        effort=effort_score(entry),
        armor=0 if entry.armor == "none" else entry.armor,
        training={skill: min(3 if scope.in_play.has_wounds else 2, count) for skill, count in steps if count},
        inabilities=tuple(skill for skill, grades in skills if "inability" in grades),
    )


def _exceeded_cypher_limit(entry: PcEntry, scope: Scope) -> int | None:
    if len(entry.cyphers) <= entry.cypher_limit:
        return None
    if scope.in_play.rules in ("core", "cypher-2026"):
        raise entry.at("cyphers").error(
            f"{base_name(entry)} has {len(entry.cyphers)} cyphers and a limit of {entry.cypher_limit}.",
            "Remove some, or raise 'cypher_limit'.",
        )
    return entry.cypher_limit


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


def _by_skill(entry: PcEntry, key: str, scope: Scope, remarks: Remarks) -> tuple[tuple[str, Any], ...]:
    """What its `skills` or `assets` hold, each with the skill's proper name."""
    usable = [*FIGHTING_SKILLS, *_skills_of(entry, scope)]

    def named(written: str) -> tuple[str, Any]:
        node = node_within(entry, key, written)
        skill = known_skill(written, [*usable, *OTHER_SKILLS], node, "skill", scope)
        if key == "skills" and "expert" in entry.skills[written]:
            refuse_as_of_2026(node, "an expert's skill", scope)
        if skill not in usable:
            remarks.leave_out(base_name(entry), f"the skill {skill}")
        return skill, getattr(entry, key)[written]

    return check_each(named, getattr(entry, key))


def health_of(entry: NpcEntry) -> int:
    return max(1, 3 * entry.level) if entry.health is None else entry.health


def _npc(entry: NpcEntry, zone: str, scope: Scope, remarks: Remarks) -> Npc:
    checked = check_all(
        shared=lambda: _shared(entry, zone, scope), intrusions=lambda: resolve_creature_intrusions(entry, scope)
    )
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
        **checked["shared"],
        health=health_of(entry),
        armor=WORN_ARMOR.get(entry.armor, 0) if isinstance(entry.armor, str) else entry.armor,
        intrusions=checked["intrusions"],
    )


def _phases(entry: NpcEntry, zone: str, scope: Scope, remarks: Remarks) -> tuple[PhaseSpec, ...]:
    """Each phase is the one before it, with its own keys in place of the old."""
    chosen = {effect.phase.casefold() for effect in effects_of(entry) if effect.phase}
    form = entry.changed(health=health_of(entry), spent={}, depleted=(), current={}, conditions=(), intrusions=())
    ceiling = health_of(entry)
    phases: list[PhaseSpec] = []
    with Mistakes() as mistakes:
        for phase in entry.phases:
            is_chosen = phase.name.casefold() in chosen
            at_health = mistakes.attempt(
                partial(_phase_threshold, phase, health_of(form), ceiling, is_chosen=is_chosen)
            )
            if phase.name in (each.name for each in phases):
                mistakes.note(phase.at("name").error(f"two phases are named {phase.name!r}.", "Rename one."))
            form = form.overlaid(phase, but=("name",))
            ceiling = phase.health or (ceiling if at_health is None else at_health)
            on_entering = mistakes.attempt(partial(resolve_effects, phase.effects, replace(scope, name=phase.name)))
            # An inherited damage that the new attacks leave unused is no slip, and gets no warning.
            shape = mistakes.attempt(partial(_npc, form, zone, scope, remarks if phase.has("damage") else Remarks()))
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
            f"nothing leads to the phase {phase.name!r}.",
            "Give it an 'at_health' above 0, or its own 'health' to begin when the old runs out.",
        )
    if at_health >= ceiling:
        raise phase.at("at_health").error("this phase would begin at once.", f"at_health must be below {ceiling}.")
    return at_health
