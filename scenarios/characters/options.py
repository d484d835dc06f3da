"""The choice that an ability, a descriptor or an item leaves to whoever takes it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from affray.engine.base.errors import suggest
from affray.engine.base.terms import STATS
from affray.scenarios.characters.attacks import FAMILIES, WEAPON_CLASSES, SheetAttack
from affray.scenarios.characters.draft import SheetDraft, is_a_second_choice, is_rolled
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.names import words_of
from affray.scenarios.document.nodes import Node

ABILITY_TIERS = {"low-tier ability": 2, "mid-tier ability": 4, "high-tier ability": 6}
_ACTIONS: dict[str, Callable[[SheetAttack], bool]] = {
    "harmful action": lambda each: each.damage > 0,
    "harmful ability": lambda each: each.damage > 0 and bool(each.granted_by),
    "aimed action": lambda each: bool({"weight", "damage", "range"} & each.data.keys()) and "centred" not in each.data,
}
_FAMILIES = (*FAMILIES, "guns", "unarmed")


def options_for(draft: SheetDraft, name: str, raw: Data) -> list[str]:
    """What may be chosen, the most useful first."""
    if "options" not in raw:
        return []
    options = _of_kind(draft, raw["options"]) if isinstance(raw["options"], str) else list(raw["options"])
    if (wants_training := raw.get("trained")) is not None:
        steps, barred = draft.training(), draft.with_grade("barred")
        options = [each for each in options if steps[each] == int(wants_training) and each not in barred]
    taken = [each.choice for each in draft.held if each.name == name and each.is_ability]
    return [each for each in map(" and ".join, combinations(options, raw.get("picks", 1))) if each not in taken]


def option_taken(draft: SheetDraft, name: str, raw: Data, written: str | None, node: Node) -> str | None:
    """The one that the user wrote, or else the most useful."""
    options = options_for(draft, name, raw)
    if written is None:
        return options[0] if options else None
    words = set(words_of(written))
    fitting = [each for each in options if words <= set(words_of(each))]
    fitting = [each for each in fitting if words == set(words_of(each))] or fitting
    if len(fitting) == 1 or (fitting and raw.get("picks", 1) > 1):
        return fitting[0]
    advice = suggest(written, options) if options else "It has no choice to make."
    rule = {True: " It needs one that is trained.", False: " It needs one that is not trained."}
    raise node.error(
        f"{name} cannot be taken for {written!r}.{rule[raw['trained']] if 'trained' in raw else ''}", advice
    )


def _of_kind(draft: SheetDraft, kind: str) -> Sequence[str]:
    if kind in ABILITY_TIERS:
        return _other_abilities(draft, ABILITY_TIERS[kind])
    if kind in _ACTIONS:
        plain, abilities = draft.attacks_and_abilities()
        return list(dict.fromkeys(each.name for each in (*plain, *abilities) if _ACTIONS[kind](each)))
    if kind in ("attack method", "any attack method"):
        return attack_methods(draft, with_powers=kind == "any attack method")
    attacks = draft.plain_attacks()
    stats = list(dict.fromkeys([*draft.favoured, *STATS]))
    kinds: dict[str, Sequence[str]] = {
        "defense": draft.defenses(),
        "weapon class": list(dict.fromkeys([*filter(None, (each.weapon_class for each in attacks)), *WEAPON_CLASSES])),
        "stat": stats,
        "stat without edge": [stat for stat in stats if draft.edge_in(stat) == 0],
        "reach": ["ranged", "melee"] if attacks and attacks[0].matches("ranged") else ["melee", "ranged"],
        "attack": [each.name for each in sorted(attacks, key=lambda each: -each.damage) if each.damage > 0],
        "weapon": [each.name for each in attacks if each.matches("weapon")],
    }
    return kinds[kind]


def attack_methods(draft: SheetDraft, *, with_powers: bool) -> list[str]:
    """The skills that there are in attacking. That for its first weapon comes first, unless a power outdoes it."""
    attacks = [each for each in draft.plain_attacks() if is_rolled(each) and (with_powers or "weight" in each.data)]
    attacks.sort(key=partial(is_a_second_choice, attacks[0].damage if attacks else 0))
    own = [
        next(filter(each.matches, (*_FAMILIES, *WEAPON_CLASSES))) if "weight" in each.data else each.granted_by
        for each in attacks
    ]
    return list(dict.fromkeys([*own, *_FAMILIES, *WEAPON_CLASSES]))


def _other_abilities(draft: SheetDraft, highest: int) -> list[str]:
    """First come those that any character can use as they are."""
    entries = {name: draft.catalog.raw_ability(name) for name, tier in draft.catalog.tiers.items() if tier <= highest}
    legal = [
        name
        for name, raw in entries.items()
        if not draft.has(name) and ("requires" not in raw or any(map(draft.has, raw["requires"])))
    ]
    return sorted(
        legal, key=lambda name: ("attacks" not in entries[name].get("sheet", ()), -entries[name].get("worth", 0))
    )
