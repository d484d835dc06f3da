"""Fills in the defaults of triggers, and of all that is played as one: auras, rerolls, morale and intrusions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from affray.engine.specs.effects import EffectSpec, TriggerSpec
from affray.engine.specs.members import CreatureIntrusionSpec
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import (
    check_all,
    check_each,
    check_steps,
)
from affray.scenarios.resolve.abilities import ability_names, numbered, supply_of
from affray.scenarios.resolve.editions import require_keys_of_its_edition
from affray.scenarios.resolve.effects import is_unwelcome, resolve_effects
from affray.scenarios.resolve.scope import Scope, known_states, known_task, refuse_as_of_2026
from affray.scenarios.schema.vocabulary import (
    AuraEntry,
    CreatureIntrusionEntry,
    EffectEntry,
    MoraleEntry,
    NpcEntry,
    PcEntry,
    RegenerationEntry,
    RerollEntry,
    TriggerEntry,
)

_BEFORE_A_HIT = ("would be hit", "ally would be hit")
_FOR_AN_ALLY = ("ally would be hit", "ally is damaged", "helps", "guards")
_SOLITARY = ("fight starts", "turn starts", "turn ends", "moves", "covers ground", "rests", "rallies")
_OF_2026 = ("blocks", "would be wounded", "rallies")
_WITH_POINTS = (
    *("hits", "is hit", "is damaged", "is attacked", "is missed", "ally is damaged", "blocks", "would be wounded"),
    *_BEFORE_A_HIT,
)
_WITH_A_BLOW = (
    *_WITH_POINTS,
    *("misses", "fells", "defends well", "falls", "foe falls", "steps down", "dies", "is afflicted"),
)
_TRIGGER_KEYS = {
    "at_health": ("is wounded",),
    "losses": ("ally falls",),
    "only": _WITH_A_BLOW,
    "unless": (*_WITH_A_BLOW, "turn starts"),
    "at_least": (*_WITH_POINTS, "turn starts"),
    "with_effort": ("hits",),
    "blocked": ("would be wounded",),
    "rolled": ("hits", "is missed", "blocks"),
    "wounds": ("would be wounded", "is damaged", "ally is damaged", *_BEFORE_A_HIT),
}


def threshold(entry: Entry, value: int | str, full: int) -> int:
    """Points, from points or from a share of the `full` amount."""
    if isinstance(value, int):
        return value
    found = re.fullmatch(r"([0-9]{1,2}) ?%", value)
    if not found:
        raise entry.at("at_health").error(f"at_health is a whole number or a share such as 50%, not {value!r}.")
    return full * int(found[1]) // 100


def resolve_triggers(owner: PcEntry | NpcEntry, full: int, scope: Scope) -> tuple[TriggerSpec, ...]:
    """Auras, regeneration and morale are triggers too."""
    rerolls = owner.rerolls if isinstance(owner, PcEntry) else ()
    written = [each.name or each.when for each in owner.triggers]
    written += [*(each.name for each in owner.auras), *(each.name for each in rerolls)]
    taken = ability_names(owner)
    names = iter(numbered([f"{name} (trigger)" if name in taken else name for name in written]))
    is_pc = isinstance(owner, PcEntry)
    steps = [partial(_trigger, each, full, replace(scope, name=next(names)), is_pc=is_pc) for each in owner.triggers]
    steps += [partial(_aura, each, replace(scope, name=next(names))) for each in owner.auras]
    steps += [partial(_reroll, each, replace(scope, name=next(names))) for each in rerolls]
    steps += [partial(_regeneration, owner.regeneration, scope)] if owner.regeneration else []
    checked = check_all(
        others=lambda: check_steps(steps), morale=lambda: tuple(_morale(owner.morale, full)) if owner.morale else ()
    )
    return (*checked["others"], *checked["morale"])


def _aura(aura: AuraEntry, scope: Scope) -> TriggerSpec:
    effects = resolve_effects(aura.effects, replace(scope, to=aura.to, range=aura.range))
    return TriggerSpec(scope.name, "turn starts", effects, during=known_states(aura, "while", aura.during, scope))


def _reroll(reroll: RerollEntry, scope: Scope) -> TriggerSpec:
    require_keys_of_its_edition(reroll, scope)
    tasks = check_each(lambda task: known_task(task, reroll.at("tasks"), scope), reroll.tasks)
    during = known_states(reroll, "while", reroll.during, scope)
    against = known_states(reroll, "against", reroll.against, scope)
    return reroll.to_spec(
        TriggerSpec,
        name=scope.name,
        when="fails",
        effects=(),
        tasks=tasks,
        during=during,
        against=against,
        **supply_of(reroll),
    )


def _regeneration(entry: RegenerationEntry, scope: Scope) -> TriggerSpec:
    healing = (EffectSpec("regeneration", "self", heal=entry.points),)
    during = known_states(entry, "while", entry.during, scope)
    return TriggerSpec("regeneration", "turn starts", healing, unless=entry.unless, during=during)


def _morale(morale: MoraleEntry, full: int) -> Iterator[TriggerSpec]:
    leaving = (EffectSpec("morale", "self", leave=morale.then),)
    if morale.at_health is None and morale.losses is None:
        raise morale.node.error("morale needs 'at_health' or 'losses', to say when it breaks.")
    if morale.at_health is not None:
        yield TriggerSpec("morale", "is wounded", leaving, at_health=threshold(morale, morale.at_health, full), uses=1)
    if morale.losses is not None:
        yield TriggerSpec("morale", "ally falls", leaving, losses=morale.losses, uses=1)


def _trigger(entry: TriggerEntry, full: int, scope: Scope, *, is_pc: bool) -> TriggerSpec:
    inner = replace(
        scope,
        hostile=entry.when not in _FOR_AN_ALLY,
        after_a_blow=entry.when in (*_WITH_POINTS, "rests") or entry.at_least > 0,
        before_a_hit=entry.when in (*_BEFORE_A_HIT, "would be moved", "would be wounded"),
        before_a_wound=entry.when == "would be wounded",
    )
    if entry.when in _OF_2026 or entry.wounds:
        refuse_as_of_2026(entry.at("wounds" if entry.wounds else "when"), "this trigger", scope)
    checked = check_all(
        lambda: _require_a_fit_moment(entry, is_pc=is_pc),
        effects=lambda: resolve_effects(entry.effects, inner),
        at_health=lambda: 0 if entry.at_health is None else threshold(entry, entry.at_health, full),
        during=lambda: known_states(entry, "while", entry.during, scope),
        against=lambda: known_states(entry, "against", entry.against, scope),
        supply=lambda: supply_of(entry),
    )
    supply = checked.pop("supply")
    supply["uses"] = supply["uses"] or (1 if entry.when == "is wounded" else None)
    reach = entry.range or ("immediate" if entry.when.startswith("ally ") and entry.when != "ally falls" else None)
    return entry.to_spec(TriggerSpec, **checked, **supply, name=scope.name, range=reach)


def lent_triggers(condition: EffectEntry, scope: Scope) -> tuple[TriggerSpec, ...]:
    """Those that a condition gives to its bearer, who may be anyone."""
    for each in condition.triggers:
        if isinstance(each.at_health, str):
            raise each.at("at_health").error("in a condition's trigger, at_health is a number of points.")
    written = [
        *(each.name for each in condition.triggers),
        *(each.name if each.has("name") else None for each in condition.rerolls),
    ]
    names = iter(numbered([name or f"{scope.name} (trigger)" for name in written]))
    steps = [partial(_trigger, each, 0, replace(scope, name=next(names)), is_pc=True) for each in condition.triggers]
    return check_steps(steps + [partial(_reroll, each, replace(scope, name=next(names))) for each in condition.rerolls])


def _require_a_fit_moment(entry: TriggerEntry, *, is_pc: bool) -> None:
    if not is_pc and (entry.cost or entry.rolled or entry.xp or entry.player_intrusion):
        raise entry.node.error("an NPC has no pools and rolls no dice.", "Use 'uses', 'recharge' or 'chance'.")
    for key, whens in _TRIGGER_KEYS.items():
        if entry.has(key) and entry.when not in whens:
            raise entry.at(key).error(
                f"{key!r} means nothing when {entry.when!r}.", f"It goes with: {', '.join(whens)}."
            )
    if entry.when == "fails":
        raise entry.at("when").error("a second try at a failed roll is written under 'rerolls'.")
    for key in ("optional", "against", "range") if entry.when == "would be moved" else ():
        if entry.has(key):
            raise entry.at(key).error(f"{key!r} means nothing when 'would be moved'.")
    if entry.when == "is wounded" and entry.at_health is None:
        raise entry.node.error("'is wounded' needs 'at_health', such as 10 or 50%.")
    if entry.when in _SOLITARY:
        for key in ("against", "range"):
            if entry.has(key):
                raise entry.at(key).error(f"when {entry.when!r} there is nobody for {key!r} to be about.")
        for effect in entry.effects:
            if effect.to is None and is_unwelcome(effect):
                raise effect.node.error(f"when {entry.when!r} there is no target.", "Add 'to: foes' or 'to: self'.")


def resolve_creature_intrusions(owner: NpcEntry, scope: Scope) -> tuple[CreatureIntrusionSpec, ...]:
    """Those that the GM will never use are only checked, so that nobody waits in reserve for them."""
    is_used = scope.in_play.has_creatures_intrusions
    scope = replace(scope, name="the intrusion", hostile=True, call_up=scope.send_for if is_used else lambda *_: "")
    names = numbered([each.name for each in owner.intrusions])
    specs = check_steps(partial(_printed, *each, scope) for each in zip(owner.intrusions, names, strict=True))
    return specs if is_used else ()


def _printed(entry: CreatureIntrusionEntry, name: str, scope: Scope) -> CreatureIntrusionSpec:
    checked = check_all(
        effects=lambda: resolve_effects(entry.effects, scope),
        during=lambda: known_states(entry, "while", entry.during, scope),
        against=lambda: known_states(entry, "against", entry.against, scope),
    )
    needs_the_pc_near = entry.when is None and any(effect.to == "target" for effect in checked["effects"])
    reach = entry.range or ("immediate" if needs_the_pc_near else None)
    return entry.to_spec(CreatureIntrusionSpec, **checked, name=name, range=reach)
