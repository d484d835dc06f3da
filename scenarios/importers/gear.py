"""A PC's armor, attacks and recovery roll, from the figures on a sheet."""

import re
from dataclasses import dataclass, replace
from typing import Any

from affray.engine.base.terms import WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.characters.catalog import EARLIER
from affray.scenarios.characters.imported_sheets import BARE_HANDS
from affray.scenarios.document.nodes import folded
from affray.scenarios.importers.report import MemberDraft, fitted, quoted, require_few
from affray.scenarios.importers.wording.numbers import band_of, band_of_length, is_blank, leading_number, normalized

_MOST_ATTACKS = 100
_WEIGHTS = {points: weight for weight, points in WORN_ARMOR.items()}
_LAUNCHERS = {
    "long": re.compile(r"bow\b|rifle|musket"),
    "short": re.compile(r"pistol|gun\b|revolver|sling\b|throwing|grenade"),
}


@dataclass(frozen=True)
class Weapon:
    name: str
    weight: str | None = None
    damage: int | None = None
    range: str = ""  # as written
    eased: int = 0  # steps; below 0, hindered
    stat: str | None = None
    cost: int = 0
    aided: int = 0  # steps from assets and bonuses, none of which is the one for being light
    free_effort: int = 0
    is_ranged: bool = False  # though its range may not be given


def weight_in(text: str) -> str | None:
    found = re.search(r"\b(light|medium|heavy)\b", normalized(text))
    return found[1] if found else None


def add_armor(rating: int, cost: int, weight: str | None, draft: MemberDraft) -> None:
    """Say so much Armor, at so much for each level of Speed Effort, in the keys of a member."""
    most = min(rating, max(_WEIGHTS))
    if draft.is_of_2026:
        cost = min(most, WORN_ARMOR.get(weight or "", most))  # so all of it is worn, and practice takes nothing off
    if cost > max(most, 0):
        draft.warn(f"Armor {rating} can cost at most {most} for each level of Speed Effort, not {cost}.")
    cost = max(0, min(cost, most))
    worn = max(cost, min(WORN_ARMOR.get(weight or "", 0), most))
    keys = {"armor": _WEIGHTS[worn], "armor_practice": worn - cost, "extra_armor": rating - worn} if worn else {}
    draft.member |= {key: value for key, value in (keys or {"armor": rating}).items() if value}


def add_weapon(weapon: Weapon, draft: MemberDraft) -> str | None:
    """Add an attack, and give the name that it got."""
    attacks = draft.member.get("attacks", [])
    require_few(len(attacks) + 1, _MOST_ATTACKS, "attacks")
    name = fitted(weapon.name, 100) or "attack"
    if not weapon.damage and not weapon.weight and (usual := _usual(name, draft)):
        band = weapon.range or usual.get("range", "immediate")
        weapon = replace(weapon, weight=usual["weight"], damage=None, range=band)
        draft.warn(f"{name!r} has no weight or damage. From its name, it is read as {weapon.weight}.")
    is_without_harm = weapon.damage == 0 or (weapon.damage is None and not weapon.weight)
    if is_without_harm and not _usual(name, draft) and draft.origin.catalog.index("abilities").find(name):
        draft.abilities.append(name)  # the ability says what it does
        return None
    if weapon.damage is None and not weapon.weight:
        draft.leave_out(f"the attack {name}, which has no damage or weight")
        return None
    damage = _damage(weapon, name, draft)
    # Skills and assets find an attack by its name.
    taken = {folded(attack["name"]) for attack in attacks}
    name = next(each for each in (name, *(f"{name} {n + 2}" for n in range(len(taken)))) if folded(each) not in taken)
    # The rules ease a light weapon, and a sheet shows that same step.
    eased = weapon.eased - (weapon.weight == "light" and weapon.eased > 0) + weapon.aided
    attack = {
        "name": name,
        "weight": weapon.weight,
        "damage": damage,
        "range": _range(weapon, name, draft),
        "stat": weapon.stat,
        "cost": weapon.cost,
        "eased" if eased > 0 else "hindered": abs(eased),
        "free_effort": weapon.free_effort,
    }
    attacks = [*attacks, {key: value for key, value in attack.items() if value or key == "damage"}]
    # The agent `basic` uses the first attack that reaches, so the harmless ones go last.
    draft.member["attacks"] = sorted(attacks, key=lambda each: not each["damage"])
    return name


def add_fists_if_harmless(draft: MemberDraft) -> None:
    """A PC with no attacks gets a light weapon, and one with only a net should be no worse off."""
    attacks = draft.member.get("attacks", [])
    if attacks and not any(attack["damage"] for attack in attacks):
        attacks.insert(0, dict(BARE_HANDS))
        draft.warn("none of its attacks does damage, so it also fights with its bare hands.")


def damage_in(text: str, weapon: str, draft: MemberDraft) -> int:
    damage, rest = leading_number(text, f"the damage of {quoted(weapon)}")
    if rest not in ("", "points", "point", "damage"):
        draft.warn(f"the damage of {quoted(weapon)}, {quoted(text)}, is read as {damage}.")
    return damage


def likely_weight(name: str, damage: int, draft: MemberDraft) -> str | None:
    """For a weapon that gives none. Abilities add a point or so to the usual damage."""
    by_damage = next((each for each, usual in WEAPON_DAMAGE.items() if damage in (usual, usual + 1)), None)
    weight: str | None = (_usual(name, draft) or {}).get("weight") or weight_in(name) or by_damage
    if weight:
        draft.warn(f"{quoted(name)} has no weight. From its name and damage, it is read as {weight}.")
    return weight


def _usual(name: str, draft: MemberDraft) -> dict[str, Any] | None:
    catalog = draft.origin.catalog if draft.origin.catalog.index("weapons").find(name) else EARLIER
    known = catalog.index("weapons").find(name)
    return catalog.section("weapons")[known] if known else None


def _damage(weapon: Weapon, name: str, draft: MemberDraft) -> int:
    """A 0 is meant for a net. For a sword, it is a field that nobody filled in."""
    if weapon.damage:
        return weapon.damage
    if weapon.damage == 0 and not _usual(name, draft):
        draft.warn(f"{name!r} has 0 damage, so it does nothing in a fight until you give it damage or effects.")
        draft.leave_out(f"what {name} does in place of damage")
        return 0
    by_weight = WEAPON_DAMAGE[weapon.weight or ""]
    if weapon.damage == 0:
        draft.warn(f"{name!r} has 0 damage. From its name and weight, it is read as {by_weight}.")
    return by_weight


def _range(weapon: Weapon, name: str, draft: MemberDraft) -> str | None:
    band = band_of(weapon.range) or band_of_length(weapon.range)
    if band is None:
        usual = (_usual(name, draft) or {}).get("range", "short" if weapon.is_ranged else "immediate")
        band = next((each for each, signs in _LAUNCHERS.items() if signs.search(normalized(name))), usual)
        if not is_blank(weapon.range):
            draft.warn(f"the range of {name!r}, {quoted(weapon.range)}, is not one band. It is read as {band}.")
        elif band != "immediate":
            draft.warn(f"{name!r} has no range. From its name, it is read as {band}.")
    return None if band == "immediate" else band


def read_recovery(roll: str, draft: MemberDraft) -> None:
    """The rules add the tier to a recovery roll. Only what is beyond that is the member's `recovery`."""
    found = re.fullmatch(r"1?d6(?: ?\+ ?(\d{1,3}))?(?: ?\+ ?(\d{1,3}))?", normalized(roll))
    tier = draft.member.get("tier", 1)
    bonus = int(found[1] or 0) + int(found[2] or 0) - tier if found else -1
    if bonus > 0:
        draft.member["recovery"] = bonus
    elif bonus < 0 and not is_blank(roll):
        draft.warn(f"its recovery roll is {quoted(roll)}. The 1d6+{tier} of its tier is used.")
