"""Damage: how much, of what type, and whether Armor stops it."""

import re

from affray.engine.base.terms import STATS
from affray.scenarios.importers.wording.combat.phrases import Keys, Kind, Pattern
from affray.scenarios.importers.wording.combat.words import (
    DEALING,
    ELEMENT,
    ELEMENTS,
    ITS,
    STAT,
    SUFFERING,
    N,
    count,
    either,
)
from affray.scenarios.importers.wording.wounds import HOW_MANY, SEVERITY, WOUND, Wound

TYPE = rf"(?:{STAT}|ambient|{ELEMENT}|melee|physical|slashing|piercing|bludgeoning|crushing|impact|force)"
VERB = either(DEALING | SUFFERING)
_MORE = r"(?:additional|extra|more|further)"
_TYPES = rf"(?P<types>(?: {TYPE}){{0,2}})"
_SOURCE = rf"(?: from (?:the )?(?P<source>{ELEMENT}))?"
_POOLS = ("speed", "intellect", "ambient")  # Might is the usual one
_AWAITING_HARM = re.compile(r"(?:^|[:;,~] |\b(?:or|and|means|results in|damage) )$")


def _harm(found: re.Match[str]) -> Keys | None:
    """`is_more`: on top of other damage. `is_suffered`: it is said of the victim, not of the attacker."""
    points, verb = found.groupdict().get("n"), found["verb"]
    named = [*found["types"].split(), found["source"]]
    signs = ["point" in found[0], bool(verb), bool({*named} & {*STATS})]
    signs += [bool(re.match(" (?:on|to) (?:all|any|every)", found.string[found.end() :]))]
    if not re.search("damage|dmg", found[0]) and sum(signs) < 2:
        return None
    pool = next((word for word in named if word in _POOLS), None)
    element = next((ELEMENTS[word] for word in named if word in ELEMENTS), None)
    harm: Keys = {"damage": count(points)} if points else {}
    harm |= {"type": pool or element} if pool or element else {}
    harm |= {"tags": [element]} if pool and element else {}
    is_more = bool(re.search(rf"{_MORE}|another|plus|\+", found[0]))
    return {"harm": harm, "is_more": is_more, "is_suffered": verb in SUFFERING}


def _wound(found: re.Match[str]) -> Keys | None:
    """With no verb, it is harm only where harm is awaited: "has a major wound" and "heals a minor wound" are none."""
    verb, before = found["verb"], found.string[: found.start()]
    if not (verb or found[0].startswith("plus") or _AWAITING_HARM.search(before)):
        return None
    if verb in SUFFERING and before.endswith(("who ", "that ")):
        return None  # it says which victims, and not what befalls them
    element = found["element"] or found["source"]
    harm = {"damage": Wound.of(found["severity"])} | ({"type": ELEMENTS[element]} if element else {})
    is_more = bool(re.search(rf"{_MORE}|another|plus|second", found[0])) or before.endswith("also ")
    is_more |= bool(re.match(r" (?:too|as well)\b", found.string[found.end() :]))
    return {"harm": harm, "is_more": is_more, "is_suffered": verb in SUFFERING, "times": count(found["n"] or "one")}


PATTERNS = (
    Pattern(
        Kind.PIERCING,
        r"(?:(?:that|which) )?(?:ignor(?:es?|ing)|bypass(?:es|ing)?|pierc(?:es?|ing)) "
        rf"(?:(?P<n>{N})(?: points?)?(?: of)? |all |any )?armou?r|armou?r[- ]piercing",
        lambda found: {"ignores_armor": count(found["n"]) if found["n"] else True},
    ),
    # Dice, and "2 to 5 points"
    Pattern(Kind.UNKNOWN, rf"{N} ?(?:d|to |or |-) ?{N}(?: ?\+ ?\d)?(?: points?)?(?: of)?(?: {TYPE})? damage"),
    Pattern(Kind.UNKNOWN, rf"(?:{HOW_MANY} )?{SEVERITY}(?: wound)?(?: or | to |/|-){WOUND}"),
    Pattern(Kind.UNKNOWN, rf"(?:(?:\d?d|\d ?(?:-|to|or) ?)\d+|[4-9]|\d\d|four|five|six) {SEVERITY} wounds"),
    Pattern(
        Kind.HARM,
        rf"(?:plus |(?P<verb>{VERB}) )?(?:another |a second |(?P<n>{HOW_MANY}) )?(?:{_MORE} )?(?P<severity>{SEVERITY})"
        rf"(?: (?P<element>{ELEMENT}))? wounds?(?: (?:of|from) (?:the )?(?P<source>{ELEMENT})(?: damage)?)?",
        _wound,
    ),
    Pattern(
        Kind.HARM,
        rf"(?:plus |(?P<verb>{VERB}) )?(?:an {_MORE} |a further |another |\+)?(?P<n>{N})(?: {_MORE})?"
        rf"(?: points?| pts?\.?)?(?: of)?(?: {_MORE})?{_TYPES}(?: (?:damage|dmg))?(?<!\d){_SOURCE}"
        r"(?! (?:of )?(?:health|armou?r|rounds?|steps?|attacks?|minutes?|feet|times|points?))",
        _harm,
    ),
    Pattern(
        Kind.HARM, rf"(?P<verb>{VERB})(?: (?:{ITS}|the))?(?: (?:normal|usual|regular))?{_TYPES} damage{_SOURCE}", _harm
    ),
)
