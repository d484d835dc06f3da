"""A character's attacks: its weapons, the moves made with them, and the bonuses and training that apply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from affray.engine.base.terms import WEAPON_DAMAGE
from affray.engine.specs.values import DamageType, Element, WeaponKind
from affray.scenarios.characters.grants import as_list
from affray.scenarios.characters.shelves import Data

WEAPON_CLASSES = tuple(f"{weight} {way}" for weight in WEAPON_DAMAGE for way in ("bashing", "bladed", "ranged"))
_HOLDS_LISTS = ("effects", "tags")
_LIMITS = ("recharge", "uses", "depletion", "shares")
_RANGES = ("immediate", "short", "long", "very long")
FAMILIES = {
    "swords": r"sword|rapier|sab(re|er)|scimitar|katana|cutlass",
    "axes": r"axe\b|hatchet",
    "hammers": r"hammer|maul",
    "knives": r"knife|dagger",
    "spears": r"spear|javelin|lance\b",
    "bows": r"(?<!cross)bow\b",
    "crossbows": r"crossbow",
}
SELECTOR_WORDS = (
    *("any", "main", "melee", "ranged", "bladed", "bashing", "weapon", "unarmed", "power", "physical", "mental"),
    *("area", "single", "damaging", *WEAPON_DAMAGE, *get_args(WeaponKind), *FAMILIES),
    *(f"{each}-damage" for each in (*get_args(DamageType), *get_args(Element))),
    *(f"{each.replace(' ', '-')}-range" for each in _RANGES),
)


@dataclass
class SheetAttack:
    """An attack as a scenario would hold it, and the words by which bonuses and skills pick it out."""

    data: Data
    words: set[str]
    granted_by: str = ""  # the ability that it comes from
    gap: str = ""  # what is unmodelled in a move with this weapon

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def damage(self) -> int:
        return int(self.data.get("damage", WEAPON_DAMAGE.get(self.data.get("weight", ""), 0)))

    @property
    def weapon_class(self) -> str | None:
        return next((each for each in WEAPON_CLASSES if self.matches(each)), None)

    def matches(self, selectors: str | Iterable[str]) -> bool:
        """Any of the selectors: its name, that of its ability, or words that all describe it."""
        return any(
            each.casefold() in (self.name.casefold(), self.granted_by.casefold())
            or each in self.words
            or all(map(self._is, each.split()))
            for each in ([selectors] if isinstance(selectors, str) else selectors)
        )

    def _is(self, word: str) -> bool:
        return word[4:] not in self.words if word.startswith("non-") else word in self.words


def sheet_attack(data: Data, granted_by: str = "") -> SheetAttack:
    data = dict(data)
    words = {"any", *data.pop("is", "").split(), *_traits(data)}
    melee = data.get("range", "immediate") in ("immediate", "melee") and not data.get("centred")
    words.add("melee" if melee else "ranged")
    if "weight" not in data:
        words |= {"power", "mental" if "intellect" in (data.get("type"), data.get("defense")) else "physical"}
        return SheetAttack(data, words, granted_by)
    words |= {data["weight"], "physical"} | ({"weapon"} if "unarmed" not in words else set())
    if melee:
        words.add("bashing" if "crushing" in as_list(data.get("kind")) else "bladed")
    return SheetAttack(data, words, granted_by)


def _traits(data: Data) -> Iterator[str]:
    yield from as_list(data.get("kind"))
    yield from (f"{tag}-damage" for tag in (data.get("type", "might"), *as_list(data.get("tags"))))
    if data.get("damage", "weight" in data):
        yield "damaging"
    yield "area" if data.get("area") else "single"
    yield f"{data.get('range', 'immediate').replace(' ', '-')}-range"
    if "weight" in data:
        yield from (family for family, names in FAMILIES.items() if re.search(names, data.get("name", "").casefold()))


def _altered(attack: SheetAttack, changes: Data) -> Data:
    """The `extra_` keys and `eased` add up, effects and tags are added, and any other key replaces."""
    data = dict(attack.data)
    for key, value in changes.items():
        if key == "extra_damage":
            data["damage"] = max(0, SheetAttack(data, set()).damage + value)
        elif key == "extra_cost":
            data["cost"] = max(0, data.get("cost", 0) + value)
        elif key == "extra_range":
            reach = _RANGES.index(data["range"]) if data.get("range") in _RANGES else 0
            data["range"] = _RANGES[min(reach + value, len(_RANGES) - 1)]
        elif key in ("eased", "hindered"):
            data[key] = data.get(key, 0) + value
        elif key in _HOLDS_LISTS:
            data[key] = [*as_list(data.get(key)), *as_list(value)]
        elif key not in ("to", "with", "every"):
            data[key] = value
    if "weight" in changes and "damage" in attack.data:
        data["damage"] += WEAPON_DAMAGE[data["weight"]] - WEAPON_DAMAGE[attack.data["weight"]]
    return data


def with_bonuses(attack: SheetAttack, bonuses: Iterable[Data]) -> SheetAttack:
    for bonus in bonuses:
        if attack.matches(bonus["to"]) and (attack.damage > 0 or "extra_damage" not in bonus):
            words = attack.words - set(WEAPON_DAMAGE) | {bonus["weight"]} if "weight" in bonus else attack.words
            attack = SheetAttack(_altered(attack, bonus), words, attack.granted_by)
    return attack


def moves_with(move: Data, attacks: Sequence[SheetAttack], granted_by: str) -> list[SheetAttack]:
    """The move as made with the first weapon that suits it, or with `every` attack that does."""
    suited = [each for each in attacks if each.matches(move["with"])]
    if not move.get("every"):
        weapons = [each for each in suited if "weight" in each.data and "cost" not in each.data]
        return [_move(move, each, granted_by) for each in weapons[:1]]
    made = []
    for each in suited:
        own = {**move, "name": f"{move.get('name', granted_by)} ({each.name})"}
        if "cost" in each.data and "cost" in move:
            # One action is paid for from one pool, which is the power's.
            own |= {"cost": each.data["cost"] + move["cost"], "stat": each.data.get("stat", "intellect")}
        made.append(_move(own, each, granted_by))
    return made


def _move(move: Data, weapon: SheetAttack, granted_by: str) -> SheetAttack:
    tied = {"only_stat": True} if "cost" in move and "stat" in move and weapon.matches("melee") else {}
    data = _altered(weapon, {"name": granted_by, **move, **tied})
    # A weapon stays one, whichever pool pays for the move.
    if "weight" in data and data.get("stat") == "intellect":
        data["power"] = False
    elif "weight" not in data:
        # Under `abilities`, a power would otherwise be taken for one of Intellect.
        data.setdefault("stat", "might" if weapon.matches("melee") else "speed")
    words = weapon.words | {weapon.name}
    if not any(weapon.data.get(key) for key in _LIMITS):
        return SheetAttack(data, words, granted_by)
    if _can_share(move, weapon):
        return SheetAttack({"shares": weapon.name, **data}, words, granted_by)
    apart = {key: value for key, value in data.items() if key != "shares" or key in move}
    return SheetAttack(apart, words, granted_by, gap=f"its uses are counted apart from those of {weapon.name}")


def _can_share(move: Data, weapon: SheetAttack) -> bool:
    """Sharing works both ways, so it must not put a limit of the move's own on the weapon."""
    wait = max(move.get("recharge", 0), move.get("free", False))
    return wait <= weapon.data.get("recharge", 0) and not move.keys() & {"uses", "depletion", "shares"}


def sharing_with(moves: Sequence[SheetAttack], weapon: SheetAttack) -> SheetAttack:
    """The weapon, with its recharge, uses and depletion tied to those of the moves that draw on them."""
    if "shares" in weapon.data or all(each.data.get("shares") != weapon.name for each in moves):
        return weapon
    return SheetAttack(weapon.data | {"shares": weapon.name}, weapon.words, weapon.granted_by)


def by_effort(attack: SheetAttack, score: int) -> Iterator[SheetAttack]:
    """One whose level limit Effort raises comes in three sizes: with none, half and all of it."""
    data = dict(attack.data)
    if not data.pop("effort_raises_level", False):
        yield attack
        return
    yield SheetAttack(data, attack.words, attack.granted_by)
    for levels in sorted({(score + 1) // 2, score} - {0}):
        highest = data["up_to_level"] + levels
        more = {"name": f"{attack.name} (level {highest})", "up_to_level": highest, "effort": levels}
        yield SheetAttack({**data, **more, "cost": data["cost"] + 1 + 2 * levels}, attack.words, attack.granted_by)
