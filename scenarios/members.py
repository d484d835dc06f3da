"""Fills in the defaults of PCs, NPCs and their attacks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from affray.engine.errors import suggest
from affray.engine.setup import AttackSpec, Npc, Pc, RiderSpec, Stat
from affray.engine.terms import MOST_EFFORT, WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.nodes import Table, folded
from affray.scenarios.remarks import Remarks
from affray.scenarios.schema import AttackEntry, NpcEntry, PcEntry
from affray.scenarios.skills import OTHER_SKILLS, usable_skills


def base_name(entry: PcEntry | NpcEntry) -> str:
    return entry.name or ("PC" if isinstance(entry, PcEntry) else f"Level {entry.level} NPC")


def numbered(names: Sequence[str]) -> list[str]:
    """Names made distinct: those that repeat get numbers from 1."""
    uses = Counter(names)
    numbers: dict[str, Iterator[int]] = {name: count(1) for name in uses}
    return [
        name if uses[name] == 1 else next(f"{name} {n}" for n in numbers[name] if f"{name} {n}" not in uses)
        for name in names
    ]


def resolve_member(entry: PcEntry | NpcEntry, zone: str, remarks: Remarks) -> Pc | Npc:
    for gap in entry.unmodelled:
        remarks.leave_out(base_name(entry), gap)
    return _pc(entry, zone, remarks) if isinstance(entry, PcEntry) else _npc(entry, zone, remarks)


def _pc(entry: PcEntry, zone: str, remarks: Remarks) -> Pc:
    default = (AttackSpec("light weapon", WEAPON_DAMAGE["light"], "light"),)
    attacks = default if entry.attacks is None else _attacks(entry, None)
    training: dict[str, int] = {}
    inabilities: list[str] = []
    for written, grades in entry.skills.items():
        if skill := _skill(entry, "skills", written, attacks, remarks):
            if steps := sum(1 if grade == "trained" else 2 for grade in grades if grade != "inability"):
                training[skill] = min(2, steps)
            if "inability" in grades:
                inabilities.append(skill)
    assets = {
        skill: steps
        for written, steps in entry.assets.items()
        if (skill := _skill(entry, "assets", written, attacks, remarks))
    }
    return Pc(
        name=base_name(entry),
        zone=zone,
        attacks=attacks,
        unaware=entry.unaware,
        ruthless=entry.ruthless,
        tier=entry.tier,
        might=entry.might,
        speed=entry.speed,
        intellect=entry.intellect,
        effort=min(entry.tier, MOST_EFFORT) if entry.effort is None else entry.effort,
        edge=entry.edge,
        armor=0 if entry.armor == "none" else entry.armor,
        armor_practice=entry.armor_practice,
        shield=entry.shield,
        training=training,
        inabilities=tuple(inabilities),
        assets=assets,
    )


def _skill(entry: PcEntry, key: str, written: str, attacks: Sequence[AttackSpec], remarks: Remarks) -> str | None:
    """The skill's proper name, or None for one that no fight uses."""
    usable = {folded(skill): skill for skill in usable_skills(attack.name for attack in attacks)}
    if folded(written) in usable:
        return usable[folded(written)]
    if folded(written) in OTHER_SKILLS:
        remarks.leave_out(base_name(entry), f"the skill {folded(written)}")
        return None
    table = entry.at(key)
    node = (table.get(written) if isinstance(table, Table) else None) or table
    raise node.error(f"there is no skill {written!r}. {suggest(written, [*usable.values(), *OTHER_SKILLS])}")


def _npc(entry: NpcEntry, zone: str, remarks: Remarks) -> Npc:
    damage = entry.level if entry.damage is None else entry.damage
    if (
        entry.damage is not None
        and entry.attacks
        and all(each.damage is not None or each.weight for each in entry.attacks)
    ):
        remarks.warn(
            entry.at("damage"),
            f"{base_name(entry)}'s damage of {damage} is not used: each of its attacks has its own damage or weight.",
        )
    return Npc(
        name=base_name(entry),
        zone=zone,
        attacks=(AttackSpec("attack", damage),) if entry.attacks is None else _attacks(entry, damage),
        unaware=entry.unaware,
        ruthless=entry.ruthless,
        level=entry.level,
        health=max(1, 3 * entry.level) if entry.health is None else entry.health,
        armor=WORN_ARMOR.get(entry.armor, 0) if isinstance(entry.armor, str) else entry.armor,
        levels=entry.levels,
        movement=entry.movement,
    )


def _attacks(owner: PcEntry | NpcEntry, npc_damage: int | None) -> tuple[AttackSpec, ...]:
    entries = owner.attacks or ()
    names = numbered([each.name or (f"{each.weight} weapon" if each.weight else "attack") for each in entries])
    return tuple(_attack(each, name, npc_damage) for each, name in zip(entries, names, strict=True))


def _attack(entry: AttackEntry, name: str, npc_damage: int | None) -> AttackSpec:
    is_pc = npc_damage is None
    if is_pc and entry.level is not None:
        raise entry.at("level").error("a PC's attack has no level, because the PC rolls. Use 'skills' to ease it.")
    if is_pc and entry.rider and entry.rider.level is not None:
        raise entry.rider.at("level").error("a PC's rider has no level, because the PC rolls. Remove it.")
    if not is_pc and entry.cost:
        raise entry.at("cost").error("an NPC has no pools to pay a cost from. Remove it.")
    if not is_pc and entry.stat:
        raise entry.at("stat").error("an NPC has no stats. Did you mean 'defense' (the PC's roll) or 'type'?")

    damage = entry.damage if entry.damage is not None else WEAPON_DAMAGE[entry.weight] if entry.weight else npc_damage
    if damage is None:
        raise entry.node.error(f"the attack {name!r} needs a 'weight' (light, medium or heavy) or a 'damage'.")
    reach = "immediate" if entry.range == "melee" else entry.range
    usual: Stat = "might" if reach == "immediate" else "speed"
    stat = entry.stat or usual
    looks_like_power = stat == "intellect" or (entry.weight is None and (entry.cost > 0 or entry.defense != "speed"))
    rider = entry.rider
    return AttackSpec(
        name=name,
        damage=damage,
        weight=entry.weight,
        range=reach,
        stat=stat,
        type=entry.type,
        defense=entry.defense,
        level=entry.level,
        cost=entry.cost,
        power=looks_like_power if entry.power is None else entry.power,
        area=entry.area,
        practiced=entry.practiced,
        kind=entry.kind,
        rider=None if rider is None else RiderSpec(rider.name, rider.damage, rider.type, rider.defense, rider.level),
    )
