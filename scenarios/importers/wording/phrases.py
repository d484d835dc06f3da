"""The short phrases that stand in a field of their own: a creature's damage, and the name of its weapon."""

import re
from typing import Any

from affray.scenarios.importers.wording.combat.words import A_VICTIM, ELEMENT, ELEMENTS, STAT, count
from affray.scenarios.importers.wording.numbers import CONDITIONAL, NUMBER, number
from affray.scenarios.importers.wording.wounds import HOW_MANY, SEVERITY, Wound

_NOUN = r"[a-z][a-z-]{0,25}(?: [a-z][a-z-]{0,25}){0,2}"
_PIERCES = r"(?P<pierces>,? (?:\(|that |which )?ignor(?:es?|ing) armor\)?)?"
_HARM = re.compile(
    rf"(?:an additional |another )?(?P<points>{NUMBER})(?: additional| extra| more)?(?: points?| pts)?(?: of)?"
    rf"(?: melee)?(?: (?P<type>{STAT}|ambient|{ELEMENT}))?(?: damage)?"
    rf"{_PIERCES}"
)
_WOUND = re.compile(
    rf"(?:(?:an additional|another|(?P<times>{HOW_MANY})) )?(?P<severity>{SEVERITY})(?: (?P<before>{ELEMENT}))? wounds?"
    rf"(?: (?:\(|of |from )(?P<after>{ELEMENT})(?: damage)?\)?)?{_PIERCES}"
)
# Words that make a noun more than the name of a plain weapon.
_NOT_A_WEAPON = re.compile(
    r"\b(?:an?|the|its|their|or|and|to|of|in|on|at|with|from|by|for|all|each|every|any|also|can|may|not|no|never|that"
    r"|this|these|it|they|he|she|is|are|which|who|then|first|next|other|two|three|both|often|usually|still|always"
    r"|targets?|victims?|foes?|creatures?|area|aura|burst|blast|cone|cloud|breath|gaze|range|ranged|death|poison|venom"
    r"|psychic|mental|mind|bombs?|grenades?|explosi\w{1,5}|automatically|failure|success|followers|allies|minions)\b"
)


def harm_in(text: str) -> dict[str, Any] | None:
    """`4 points of Speed damage (ignores Armor)` as the keys of an attack or an effect."""
    found = _HARM.fullmatch(text)
    if found is None:
        return _wound_in(text)
    harm: dict[str, Any] = {"damage": number(found["points"])}
    if found["type"] not in (None, "might"):
        harm["type"] = ELEMENTS.get(found["type"], found["type"])
    if found["pierces"] and found["type"] not in ("speed", "intellect", "ambient"):
        harm["ignores_armor"] = True
    return harm


def _wound_in(text: str) -> dict[str, Any] | None:
    """One blow deals one wound, so any more are its effects."""
    found = _WOUND.fullmatch(text)
    if found is None:
        return None
    harm: dict[str, Any] = {"damage": Wound.of(found["severity"])}
    if element := found["before"] or found["after"]:
        harm["type"] = ELEMENTS[element]
    if found["pierces"]:
        harm["ignores_armor"] = True
    more = [dict(harm) for _ in range(count(found["times"] or "one") - 1)]
    return harm | {"effects": more} if more else harm


def is_weapon(noun: str) -> bool:
    return bool(re.fullmatch(_NOUN, noun)) and not (_NOT_A_WEAPON.search(noun) or CONDITIONAL.search(noun))


def blow_in(text: str) -> dict[str, Any] | None:
    """Damage, perhaps with more of it for one who fails a defense roll."""
    first, plus, more = re.sub(r", plus |(?<=wound) (?:\+|and) ", " plus ", text).partition(" plus ")
    harm = harm_in(first)
    if harm is None or not plus:
        return harm
    if added := _wound_in(more):
        return _with_rider(harm, added)
    failing = rf"(?:on a failed|if {A_VICTIM} fails? an?) (?P<stat>{STAT}) defense(?: roll| task)?"
    found = re.fullmatch(rf"(?P<harm>.{{1,90}}) {failing}", more)
    rider = harm_in(found["harm"]) if found else None
    return _with_rider(harm, {"defense": found["stat"], **rider}) if found and rider else None


def _with_rider(harm: dict[str, Any], rider: dict[str, Any]) -> dict[str, Any]:
    effect = {"then" if key == "effects" else key: value for key, value in rider.items()}
    return harm | {"effects": [*harm.get("effects", ()), effect]}
