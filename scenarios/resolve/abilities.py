"""Fills in the defaults of attacks, abilities and cyphers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from affray.engine.base.terms import WEAPON_DAMAGE
from affray.engine.specs.members import AbilitySpec
from affray.engine.specs.values import Stat
from affray.scenarios.document.mistakes import (
    check_all,
    check_each,
    check_steps,
)
from affray.scenarios.resolve.editions import require_keys_of_its_edition
from affray.scenarios.resolve.effects import armor_ignored, is_unwelcome, resolve_effects, typed
from affray.scenarios.resolve.scope import Scope, known_name, known_states
from affray.scenarios.schema.vocabulary import (
    AbilityEntry,
    LimitedEntry,
    NpcEntry,
    PcEntry,
)

_PLAYER_INTRUSION = {"xp": 1, "uses": 1, "per": "day", "shares": "player intrusions"}  # A14
_MORE_THAN_A_POOL_BUYS = 100
_BENDS = {"difficult": 4, "formidable": 7, "impossible": 10}
_FOR_FOES_ONLY = (
    *("damage", "weight", "type", "defense", "automatic", "kind", "tags", "ignores_armor", "miss_damage", "drain"),
    *("area", "strikes", "targets", "also", "group", "practiced", "eased", "hindered", "charge"),
    *("free_effort", "area_effort", "intrusion_range", "afterwards"),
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
            if spec.separate and (other.strikes * other.targets > 1 or other.also):
                raise entry.at("also").error(f"a separate attack is one blow, which {other.name!r} is not.")
    return tuple(specs)


def _ability(
    entry: AbilityEntry, source: Any, names: Sequence[str], npc_damage: int | None, scope: Scope
) -> AbilitySpec:
    is_pc = npc_damage is None
    target = _target(entry, source)
    inner = replace(scope, hostile=target == "foe", level=entry.level if is_pc else None)
    checked = check_all(
        lambda: require_keys_of_its_edition(entry, scope),
        also=lambda: check_each(lambda name: known_name(name, names, entry.at("also"), "attack"), entry.also),
        effects=lambda: resolve_effects(entry.effects, inner),
        afterwards=lambda: resolve_effects(entry.afterwards, inner),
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
        **supply_of(entry) | _counting(entry) | ({"uses": 1} if source == "cypher" else {}),
        power=power,
        held=(entry.weight is not None and not power) if entry.held is None else entry.held,
        tags=tags,
        ignores_armor=armor_ignored(entry.ignores_armor),
        area=area,
        eased=entry.eased - entry.hindered,
        charge="short" if entry.charge is True else entry.charge or None,
        bend=_BENDS.get(entry.bend or "", 0),
    )


def supply_of(entry: LimitedEntry) -> dict[str, Any]:
    """The fields that say how often it can be used."""
    depletion = None if entry.depletion is None else _depletion(entry, entry.depletion)
    is_artifact = depletion is not None if entry.artifact is None else entry.artifact
    fields = {"uses": entry.uses, "depletion": depletion, "artifact": is_artifact}
    return fields | _PLAYER_INTRUSION if entry.player_intrusion else fields


def _counting(entry: AbilityEntry) -> dict[str, Any]:
    """A cost that rises needs its uses counted, and by default any rest resets it."""
    if not entry.cost_rises or entry.uses is not None:
        return {}
    return {"uses": _MORE_THAN_A_POOL_BUYS, "per": "rest"}


def _depletion(entry: LimitedEntry, written: str) -> tuple[int, int]:
    found = re.fullmatch(r"(?:1 ?[-\u2013] ?)?([0-9]{1,3}) in 1?d([0-9]{1,3})", written.casefold())
    if written.casefold() == "automatic":
        return 1, 1
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= 100:
        raise entry.at("depletion").error(
            f"depletion is written as 1 in d20, 1-2 in d100 or automatic, not {written!r}."
        )
    return int(found[1]), int(found[2])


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
        *((key, not is_pc, "an NPC has no XP and no Effort.", "") for key in ("xp", "player_intrusion", "free_effort")),
        ("intrusion_range", not is_pc, "an NPC rolls no dice.", ""),
        ("or_stat", not is_pc, "an NPC has no stats.", ""),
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
        ("cost_rises", target == "foe", "'cost_rises' is for what is used on oneself or an ally.", ""),
        ("separate", entry.strikes * entry.targets > 1, "separate blows are named under 'also'.", ""),
        ("uses", source == "cypher", "a cypher is used once.", "List it twice, or under 'abilities'."),
        *(
            (key, target != "foe", f"{key!r} is for what is aimed at a foe.", "Use 'effects' here.")
            for key in _FOR_FOES_ONLY
        ),
    ]
    for key, is_fault, message, advice in faults:
        if is_fault and entry.has(key):
            raise entry.at(key).error(message, advice)
