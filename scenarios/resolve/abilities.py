"""Fills in the defaults of attacks, abilities, cyphers and triggers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from affray.engine.base.terms import WEAPON_DAMAGE
from affray.engine.specs.effects import EffectSpec
from affray.engine.specs.members import AbilitySpec, CreatureIntrusionSpec, TriggerSpec
from affray.engine.specs.values import Stat
from affray.scenarios.document.entry import Entry
from affray.scenarios.document.mistakes import (
    check_all,
    check_each,
    check_steps,
)
from affray.scenarios.resolve.effects import (
    Scope,
    armor_ignored,
    is_unwelcome,
    known_name,
    known_states,
    known_task,
    resolve_effects,
    typed,
)
from affray.scenarios.schema.vocabulary import (
    AbilityEntry,
    AuraEntry,
    CreatureIntrusionEntry,
    MoraleEntry,
    NpcEntry,
    PcEntry,
    RegenerationEntry,
    RerollEntry,
    TriggerEntry,
)

_BENDS = {"difficult": 4, "formidable": 7, "impossible": 10}
_WITH_POINTS = ("hits", "is hit", "is damaged")
_WITH_A_BLOW = (*_WITH_POINTS, "misses", "fells", "is missed", "defends well", "falls")
_TRIGGER_KEYS = {
    "at_health": ("is wounded",),
    "losses": ("ally falls",),
    "only": _WITH_A_BLOW,
    "unless": (*_WITH_A_BLOW, "turn starts"),
    "at_least": (*_WITH_POINTS, "turn starts"),
    "rolled": ("hits", "is missed"),
}
_FOR_FOES_ONLY = (
    *("damage", "weight", "type", "defense", "automatic", "kind", "tags", "ignores_armor", "miss_damage", "drain"),
    *("area", "strikes", "targets", "also", "group", "practiced", "eased", "hindered", "charge"),
)


def numbered(names: Sequence[str]) -> list[str]:
    """Names made distinct: those that repeat get numbers from 1."""
    uses = Counter(names)
    numbers: dict[str, Iterator[int]] = {name: count(1) for name in uses}
    return [
        name if uses[name] == 1 else next(f"{name} {n}" for n in numbers[name] if f"{name} {n}" not in uses)
        for name in names
    ]


def _listed(owner: PcEntry | NpcEntry) -> list[tuple[Any, AbilityEntry]]:
    groups = (("attack", owner.attacks or ()), ("ability", owner.abilities), ("cypher", owner.cyphers))
    return [(source, entry) for source, entries in groups for entry in entries]


def ability_names(owner: PcEntry | NpcEntry) -> list[str]:
    """The attack that a member has by default comes first."""
    default = [] if owner.attacks is not None else ["light weapon" if isinstance(owner, PcEntry) else "attack"]
    written = [each.name or (f"{each.weight} weapon" if each.weight else source) for source, each in _listed(owner)]
    return numbered(default + written)


def resolve_abilities(owner: PcEntry | NpcEntry, scope: Scope) -> tuple[AbilitySpec, ...]:
    names = ability_names(owner)
    npc_damage = None if isinstance(owner, PcEntry) else owner.level if owner.damage is None else owner.damage
    specs = []
    if owner.attacks is None:
        light = AbilitySpec(names[0], WEAPON_DAMAGE["light"], "light", held=True)
        specs.append(light if npc_damage is None else AbilitySpec(names[0], npc_damage))
    specs += check_steps(
        partial(_ability, entry, source, names, npc_damage, replace(scope, name=name))
        for (source, entry), name in zip(_listed(owner), names[len(specs) :], strict=True)
    )
    by_name = {spec.name: spec for spec in specs}
    for (_, entry), spec in zip(_listed(owner), specs[len(specs) - len(_listed(owner)) :], strict=True):
        for other in map(by_name.__getitem__, spec.also):
            if other is spec or other.target != "foe" or other.cost or other.group > 1 or other.charge or other.bend:
                raise entry.at("also").error(
                    f"'also' names other attacks with no cost, group or charge, which {other.name!r} is not.",
                    "To repeat an attack, use 'strikes'.",
                )
    return tuple(specs)


def _ability(
    entry: AbilityEntry, source: Any, names: Sequence[str], npc_damage: int | None, scope: Scope
) -> AbilitySpec:
    is_pc = npc_damage is None
    target = _target(entry, source)
    inner = replace(scope, hostile=target == "foe", level=entry.level if is_pc else None)
    checked = check_all(
        also=lambda: check_each(lambda name: known_name(name, names, entry.at("also"), "attack"), entry.also),
        effects=lambda: resolve_effects(entry.effects, inner),
        during=lambda: known_states(entry, "while", entry.during, scope),
        against=lambda: known_states(entry, "against", entry.against, scope),
    )
    # Only now, since a mistake in its effects may have hidden whom it is aimed at.
    _require_fit(entry, source, target, is_pc=is_pc)
    damage = entry.damage if entry.damage is not None else WEAPON_DAMAGE[entry.weight] if entry.weight else None
    if damage is None and source == "attack" and not is_pc:
        damage = npc_damage
    if damage is None and not entry.effects:
        raise entry.node.error(f"{scope.name!r} needs a 'weight' (light, medium or heavy), a 'damage' or 'effects'.")

    area = "immediate" if entry.area is True else entry.area or None
    reach = area if area and entry.centred else "immediate" if entry.range == "melee" else entry.range
    is_mental = entry.weight is None and (source == "ability" if is_pc else entry.defense == "intellect")
    usual: Stat = "intellect" if is_mental else "might" if reach == "immediate" else "speed"
    stat = entry.stat or usual
    unarmed_power = entry.weight is None and (source != "attack" or entry.cost > 0 or entry.defense != "speed")
    power = stat == "intellect" or unarmed_power if entry.power is None else entry.power
    kind, tags = typed(entry.type, entry.tags, "might")
    return entry.to_spec(
        AbilitySpec,
        **checked,
        name=scope.name,
        damage=damage or 0,
        source=source,
        target=target,
        range=reach,
        stat=stat,
        type=kind,
        level=None if is_pc else entry.level,
        uses=1 if source == "cypher" else entry.uses,
        power=power,
        held=(entry.weight is not None and not power) if entry.held is None else entry.held,
        tags=tags,
        ignores_armor=armor_ignored(entry.ignores_armor),
        area=area,
        eased=entry.eased - entry.hindered,
        charge="short" if entry.charge is True else entry.charge or None,
        bend=_BENDS.get(entry.bend or "", 0),
    )


def _target(entry: AbilityEntry, source: str) -> Any:
    if entry.target is not None:
        return entry.target
    aimed = [effect for effect in entry.effects if effect.to in (None, "target")]
    if source == "attack" or entry.damage is not None or entry.weight or any(map(is_unwelcome, aimed)):
        return "foe"
    return "ally" if entry.has("range") else "self"


def _require_fit(entry: AbilityEntry, source: str, target: str, *, is_pc: bool) -> None:
    faults = [
        ("level", is_pc and source == "attack", "a PC's attack has no level, because the PC rolls.", "Use 'skills'."),
        ("cost", not is_pc and entry.cost > 0, "an NPC has no pools to pay a cost from.", "Use 'uses' or 'recharge'."),
        ("stat", not is_pc, "an NPC has no stats.", "Did you mean 'defense' (the PC's roll) or 'type'?"),
        (
            "target",
            source == "attack" and target != "foe",
            "an attack is aimed at a foe.",
            "List this under 'abilities'.",
        ),
        ("range", entry.centred, "an area centred on its user reaches as far as the area does.", "Leave 'range' out."),
        ("charge", entry.range not in ("immediate", "melee") or entry.centred, "a charge ends in a melee attack.", ""),
        ("bend", not is_pc or source != "ability", "only a PC's ability can be bent.", "List this under 'abilities'."),
        ("uses", source == "cypher", "a cypher is used once.", "List it twice, or under 'abilities'."),
        *(
            (key, target != "foe", f"{key!r} is for what is aimed at a foe.", "Use 'effects' here.")
            for key in _FOR_FOES_ONLY
        ),
    ]
    for key, is_fault, message, advice in faults:
        if is_fault and entry.has(key):
            raise entry.at(key).error(message, advice)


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
    tasks = check_each(lambda task: known_task(task, reroll.at("tasks"), scope), reroll.tasks)
    terms = {key: getattr(reroll, key) for key in ("rolled", "uses", "once_a_round", "cost", "stat")}
    return TriggerSpec(scope.name, "fails", (), tasks=tasks, **terms)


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
    inner = replace(scope, hostile=True, after_a_blow=entry.when in _WITH_POINTS or entry.at_least > 0)
    checked = check_all(
        lambda: _require_a_fit_moment(entry, is_pc=is_pc),
        effects=lambda: resolve_effects(entry.effects, inner),
        at_health=lambda: 0 if entry.at_health is None else threshold(entry, entry.at_health, full),
        during=lambda: known_states(entry, "while", entry.during, scope),
    )
    uses = entry.uses or (1 if entry.when == "is wounded" else None)
    return entry.to_spec(TriggerSpec, **checked, name=scope.name, uses=uses)


def _require_a_fit_moment(entry: TriggerEntry, *, is_pc: bool) -> None:
    if not is_pc and (entry.cost or entry.rolled):
        raise entry.node.error("an NPC has no pools and rolls no dice.", "Use 'uses', 'recharge' or 'chance'.")
    for key, whens in _TRIGGER_KEYS.items():
        if entry.has(key) and entry.when not in whens:
            raise entry.at(key).error(
                f"{key!r} means nothing when {entry.when!r}.", f"It goes with: {', '.join(whens)}."
            )
    if entry.when == "fails":
        raise entry.at("when").error("a second try at a failed roll is written under 'rerolls'.")
    if entry.when == "is wounded" and entry.at_health is None:
        raise entry.node.error("'is wounded' needs 'at_health', such as 10 or 50%.")
    if entry.when in ("fight starts", "turn starts", "turn ends", "moves"):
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
