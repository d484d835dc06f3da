"""A character's attacks: its weapons, the moves made with them, and the bonuses and training that apply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from affray.engine.base.terms import WEAPON_DAMAGE
from affray.scenarios.characters.catalog import Data

WEAPON_CLASSES = tuple(f"{weight} {way}" for weight in WEAPON_DAMAGE for way in ("bashing", "bladed", "ranged"))
_HOLDS_LISTS = ("effects", "tags")


@dataclass
class SheetAttack:
    """An attack as a scenario would hold it, and the words by which bonuses and skills pick it out."""

    data: Data
    words: set[str]
    granted_by: str = ""  # the ability that it comes from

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
            or set(each.split()) <= self.words
            for each in ([selectors] if isinstance(selectors, str) else selectors)
        )


def sheet_attack(data: Data, granted_by: str = "") -> SheetAttack:
    data = dict(data)
    words = {"any", *data.pop("is", "").split()}
    melee = data.get("range", "immediate") in ("immediate", "melee") and not data.get("centred")
    words.add("melee" if melee else "ranged")
    if "weight" not in data:
        words |= {"power", "mental" if "intellect" in (data.get("type"), data.get("defense")) else "physical"}
        return SheetAttack(data, words, granted_by)
    words |= {data["weight"], "physical"} | ({"weapon"} if "unarmed" not in words else set())
    if melee:
        words.add("bashing" if "crushing" in as_list(data.get("kind")) else "bladed")
    return SheetAttack(data, words, granted_by)


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def _altered(attack: SheetAttack, changes: Data) -> Data:
    """`extra_damage` and `eased` add up, effects and tags are added, and any other key replaces."""
    data = dict(attack.data)
    for key, value in changes.items():
        if key == "extra_damage":
            data["damage"] = max(0, SheetAttack(data, set()).damage + value)
        elif key in ("eased", "hindered"):
            data[key] = data.get(key, 0) + value
        elif key in _HOLDS_LISTS:
            data[key] = [*as_list(data.get(key)), *as_list(value)]
        elif key not in ("to", "with"):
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


def move_with(move: Data, weapons: Iterable[SheetAttack], granted_by: str) -> SheetAttack | None:
    """The move as made with the first weapon that suits it."""
    weapon = next((each for each in weapons if each.matches(move["with"]) and "cost" not in each.data), None)
    if weapon is None:
        return None
    tied = {"only_stat": True} if "cost" in move and "stat" in move and weapon.matches("melee") else {}
    data = _altered(weapon, {"name": granted_by, **move, **tied})
    # A weapon stays one, whichever pool pays for the move.
    return SheetAttack(
        {**data, "power": False} if data.get("stat") == "intellect" else data, weapon.words | {weapon.name}, granted_by
    )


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
