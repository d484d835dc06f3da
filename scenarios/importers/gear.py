"""A PC's armor, attacks and recovery roll, from the figures on a sheet."""

import re
from dataclasses import dataclass, replace

from affray.engine.base.terms import WEAPON_DAMAGE, WORN_ARMOR
from affray.scenarios.characters import catalog
from affray.scenarios.document.nodes import folded
from affray.scenarios.importers.report import MemberDraft, fitted, quoted, require_few
from affray.scenarios.importers.wording.numbers import band_of, is_blank, normalized

_MOST_ATTACKS = 100
_WEIGHTS = {points: weight for weight, points in WORN_ARMOR.items()}
_LAUNCHERS = {"long": re.compile(r"bow\b|rifle|musket"), "short": re.compile(r"pistol|gun\b|revolver|sling\b|throwing")}


@dataclass(frozen=True)
class Weapon:
    name: str
    weight: str | None = None
    damage: int | None = None
    range: str = ""  # as written
    eased: int = 0  # steps; below 0, hindered
    stat: str | None = None
    cost: int = 0


def weight_in(text: str) -> str | None:
    found = re.search(r"\b(light|medium|heavy)\b", normalized(text))
    return found[1] if found else None


def add_armor(rating: int, cost: int, weight: str | None, draft: MemberDraft) -> None:
    """Say so much Armor, at so much for each level of Speed Effort, in the keys of a member."""
    most = min(rating, max(_WEIGHTS))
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
    if not weapon.damage and not weapon.weight and (known := catalog.index("weapons").find(name)):
        usual = catalog.section("weapons")[known]
        weapon = replace(weapon, weight=usual["weight"], range=weapon.range or usual.get("range", "immediate"))
        draft.warn(f"{name!r} has no weight or damage. From its name, it is read as {weapon.weight}.")
    if not weapon.damage and not weapon.weight:
        draft.leave_out(f"the attack {name}, which has no damage or weight")
        return None
    # Skills and assets find an attack by its name.
    taken = {folded(attack["name"]) for attack in attacks}
    name = next(each for each in (name, *(f"{name} {n + 2}" for n in range(len(taken)))) if folded(each) not in taken)
    # The rules ease a light weapon, and a sheet shows that same step.
    eased = weapon.eased - (weapon.weight == "light" and weapon.eased > 0)
    attack = {
        "name": name,
        "weight": weapon.weight,
        "damage": weapon.damage or WEAPON_DAMAGE[weapon.weight or ""],
        "range": _range(weapon, name, draft),
        "stat": weapon.stat,
        "cost": weapon.cost,
        "eased" if eased > 0 else "hindered": abs(eased),
    }
    draft.member["attacks"] = [*attacks, {key: value for key, value in attack.items() if value}]
    return name


def _range(weapon: Weapon, name: str, draft: MemberDraft) -> str | None:
    band = band_of(weapon.range)
    if band is None:
        band = next((each for each, signs in _LAUNCHERS.items() if signs.search(normalized(name))), "immediate")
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
