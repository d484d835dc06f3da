"""The plain sentences about combat that can be understood. A pattern must account for every word."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, get_args

from affray.engine.base.terms import STATS
from affray.engine.specs.values import Element
from affray.scenarios.importers.wording.numbers import BAND, CONDITIONAL, NUMBER, number

SELF = "@"  # stands for the creature's own name


@dataclass(frozen=True)
class Meaning:
    traits: dict[str, Any] = field(default_factory=dict)  # keys of the member
    usual: dict[str, Any] = field(default_factory=dict)  # keys of its usual attack
    attack: dict[str, Any] = field(default_factory=dict)  # an attack of its own


_Reader = Callable[[re.Match[str]], Meaning | None]
_ELEMENTS = {name: name for name in get_args(Element)} | {
    **{"electrical": "electricity", "lightning": "electricity", "flame": "fire", "frost": "cold"},
    **{"silvered": "silver", "venom": "poison", "toxin": "poison"},
}
_IMMUNITIES = _ELEMENTS | {
    **{"fear": "frightened", "sleep": "asleep", "paralysis": "paralyzed", "stun": "stunned"},
    **{"stunning": "stunned", "being stunned": "stunned", "mind control": "controlled"},
}
_TYPE = "|".join((*STATS, "ambient", *_ELEMENTS))
_STAT = "|".join(STATS)
_ITS = "(?:its|their|his|her)"
_A_ROUND = "(?:per|each|every|a) (?:round|turn)"
_AN_ACTION = rf"(?:{_A_ROUND}|(?:as|in|with|per) (?:an |a single |one |{_ITS} )?action|on {_ITS} turn)"
_NOUN = r"(?P<noun>[a-z][a-z-]{0,25}(?: [a-z][a-z-]{0,25}){0,2}?)"
_INFLICTS = "(?:inflicts?|deals?|does|do|inflicting|dealing|doing|for)"
_VICTIM = "(?:(?:an?|the|any|one|a single) )?(?:target|victim|foe|creature|character|opponent)s?"
_STRUCK = "(?:hit|struck|bitten|stung|clawed)"
_ROLL = rf"an? (?:(?:level|difficulty) (?P<level>\d{{1,2}}) )?(?P<stat>{_STAT}) defense(?: roll| task)?"
_HARM = re.compile(
    rf"(?:an additional |another )?(?P<points>{NUMBER})(?: additional| extra| more)?(?: points?| pts)?(?: of)?"
    rf"(?: melee)?(?: (?P<type>{_TYPE}))?(?: damage)?"
    r"(?P<pierces>,? (?:\(|that |which )?ignor(?:es?|ing) armor\)?)?"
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
        return None
    harm: dict[str, Any] = {"damage": number(found["points"])}
    if found["type"] not in (None, "might"):
        harm["type"] = _ELEMENTS.get(found["type"], found["type"])
    if found["pierces"] and found["type"] not in ("speed", "intellect", "ambient"):
        harm["ignores_armor"] = True
    return harm


def is_weapon(noun: str) -> bool:
    return bool(re.fullmatch(_NOUN, noun)) and not (_NOT_A_WEAPON.search(noun) or CONDITIONAL.search(noun))


def blow_in(text: str) -> dict[str, Any] | None:
    """Damage, perhaps with more of it for one who fails a defense roll."""
    first, plus, more = text.replace(", plus ", " plus ").partition(" plus ")
    harm = harm_in(first)
    if harm is None or not plus:
        return harm
    failing = rf"(?:on a failed|if {_VICTIM} fails? an?) (?P<stat>{_STAT}) defense(?: roll| task)?"
    found = re.fullmatch(rf"(?P<harm>.{{1,90}}) {failing}", more)
    rider = harm_in(found["harm"]) if found else None
    return harm | {"effects": [{"defense": found["stat"], **rider}]} if found and rider else None


def _listed(text: str, known: dict[str, str]) -> list[str] | None:
    words = [
        re.sub(r"^(?:an?|by|with|all) | (?:damage|attacks?|weapons?|effects?)$", "", word)
        for word in re.split(r",? (?:and|or) |, ", text)
    ]
    meant = [known.get(word) or known.get(word.removesuffix("s"), "") for word in words]
    return list(dict.fromkeys(meant)) if all(meant) else None


def _regeneration(found: re.Match[str]) -> Meaning | None:
    points = number(found["points"])
    if not found["unless"]:
        return Meaning({"regeneration": points}) if points else None
    unless = _listed(found["unless"], _ELEMENTS)
    return Meaning({"regeneration": {"points": points, "unless": unless}}) if points and unless else None


def _immunity(found: re.Match[str]) -> Meaning | None:
    immune = _listed(found["listed"], _IMMUNITIES)
    return Meaning({"immune": immune}) if immune else None


def _several(key: str) -> _Reader:
    def read(found: re.Match[str]) -> Meaning | None:
        count = number(found["count"] or "two")
        is_plain = found["noun"] is None or is_weapon(found["noun"])
        return Meaning(usual={key: count}) if is_plain and 1 < count <= 20 else None

    return read


def _group(found: re.Match[str]) -> Meaning | None:
    harm, size, level = harm_in(found["harm"]), number(found["count"]), int(found["level"])
    if harm is None or not 1 < size <= 100 or level > 20:
        return None
    return Meaning(attack={"name": "group attack", "group": size, "level": level, **harm})


def _attack(found: re.Match[str]) -> Meaning | None:
    parts = found.groupdict()
    blow = blow_in(parts["harm"]) if parts["harm"] else {}
    noun = parts.get("noun") or "attack"
    if blow is None or not is_weapon(noun):
        return None
    reach = {"range": parts["band"]} if parts.get("band") not in (None, "immediate") else {}
    return Meaning(attack={"name": "attack" if noun == "attacks" else noun, **reach, **blow})


def _rider(found: re.Match[str]) -> Meaning | None:
    outcome, level = found["outcome"], found.groupdict().get("level")
    effect: dict[str, Any] | None = None
    if harmed := re.fullmatch(r"(?:takes?|suffers?|inflicts?) (.*)", outcome):
        effect = harm_in(harmed[1])
    elif re.fullmatch(r"(?:move|descend)s? (?:down )?(?:one|1|a) step (?:down|on|along) the damage track", outcome):
        effect = {"steps_down": 1}
    elif re.fullmatch(r"be (?:grabbed|held)(?: in place)? until they (?:can )?(?:escape|break free)", outcome):
        effect = {"condition": "held"}
    elif lasting := re.fullmatch(r"be (dazed|stunned|paralyzed|blinded) for (?:one|1|a) (round|minute)", outcome):
        effect = {"condition": lasting[1], "rounds": 1 if lasting[2] == "round" else "minute"}
    if effect is None or int(level or 0) > 20:
        return None
    return Meaning(
        usual={"effects": [{"defense": found["stat"], **({"level": int(level)} if level else {}), **effect}]}
    )


_WITH = rf"(?: with (?:{_ITS} |an? )?{_NOUN})?"
_TOGETHER = (
    r"(?:,? (?:can|they|and|to|that|working together|work together|acting together|act together|attacking together"
    r"|attack together|attacking the same (?:target|foe)|act as a swarm|focusing on (?:one|a single) target)){0,6}"
)
_DEALING = rf"(?:,? (?:that |which )?{_INFLICTS} (?P<harm>.{{1,160}}))"
# What a creature does, with the subject taken off.
_PREDICATES: tuple[tuple[str, _Reader], ...] = (
    (
        rf"(?:regains?|regenerates?|heals?|recovers?) (?P<points>{NUMBER})(?: points?)?(?: of)?(?: health| hp)?"
        rf" {_A_ROUND}(?: while {_ITS} health is above 0)?(?:,? \(?unless (?:(?:it|they)(?:'s|'ve| has| have) been )?"
        r"(?:recently )?(?:damaged|wounded) (?:by|with) (?P<unless>[a-z, ]{1,90})\)?)?",
        _regeneration,
    ),
    (r"(?:is |are )?immun(?:e to|e:|ities:|ity:|ity to) (?P<listed>[a-z, ]{1,120})", _immunity),
    (
        r"sees? (?:perfectly |normally )?in (?:the dark|(?:complete |total )?darkness)|(?:has |have )?darkvision",
        lambda _: Meaning({"senses": ["dark sight"]}),
    ),
    (rf"attacks? (?:twice|(?P<count>{NUMBER}) times)(?: {_AN_ACTION})?{_WITH}(?: {_AN_ACTION})?", _several("strikes")),
    (rf"(?:makes? )?(?P<count>{NUMBER}) attacks{_WITH} {_AN_ACTION}", _several("strikes")),
    (
        rf"attacks? (?:up to )?(?P<count>{NUMBER}) (?:different |separate )?{_VICTIM}{_WITH} (?:{_AN_ACTION}|at once)",
        _several("targets"),
    ),
    (rf"(?:(?:has|have|uses?|makes?) )?(?:an? )?(?P<band>{BAND})[- ]range {_NOUN}(?: attacks?)?{_DEALING}?", _attack),
    (
        rf"(?:throws?|hurls?|fires?|shoots?|spits?|attacks? with) (?:{_ITS} |an? )?{_NOUN}(?: at {_VICTIM})?"
        rf" (?:up to|out to|at|within|to) (?P<band>{BAND}) range{_DEALING}?",
        _attack,
    ),
    (rf"(?:inflicts?|deals?) (?P<harm>.{{1,40}}? damage.{{0,100}}?){_WITH}", _attack),
)
_SENTENCES: tuple[tuple[str, _Reader], ...] = (
    (
        rf"(?:when |a (?:group|pack|swarm) of )?(?P<count>{NUMBER})(?: or more)?(?: {SELF}| of them)?{_TOGETHER}"
        r" (?:acts?|attacks?|make (?:one|a single) attack(?: roll)?) as (?:a single|one|a) level (?P<level>\d{1,2})"
        rf" creature{_DEALING}",
        _group,
    ),
    (
        rf"(?:(?:(?:an?|the) )?{SELF}'s? |{_ITS} )?(?:(?P<band>{BAND})[- ]range )?{_NOUN}(?: attacks?)?"
        r" (?:inflicts?|deals?) (?P<harm>.{1,40}? damage.{0,100})",
        _attack,
    ),
    (
        rf"(?:(?:an? )?{_STRUCK} {_VICTIM}|(?:{_VICTIM}|anyone|those) {_STRUCK}(?: by (?:(?:an?|the) )?(?:{SELF}|it))?"
        rf"|on a hit, {_VICTIM}) must (?:also )?(?:succeed (?:on|at)|make) {_ROLL} or (?P<outcome>.{{1,100}})",
        _rider,
    ),
    (
        rf"on a failed (?P<stat>{_STAT}) defense (?:roll|task), (?:an?|the|{_ITS}) (?:bite|sting|hit|attack) also"
        r" (?P<outcome>inflicts .{1,100})",
        _rider,
    ),
)


def _first(patterns: tuple[tuple[str, _Reader], ...], text: str) -> Meaning | None:
    matches = ((re.fullmatch(pattern, text), read) for pattern, read in patterns)
    return next(filter(None, (read(found) for found, read in matches if found)), None)


def of_predicate(text: str) -> list[Meaning]:
    """What the creature is said to do: one thing, or several joined by "and". Nothing, unless all are understood."""
    text = re.sub(r"^(?:(?:can|also|automatically) ){1,3}", "", text)
    if meaning := _first(_PREDICATES, text):
        return [meaning]
    for joint in list(re.finditer(r",? and ", text))[:4]:
        if (first := _first(_PREDICATES, text[: joint.start()])) and (others := of_predicate(text[joint.end() :])):
            return [first, *others]
    return []


def of_sentence(text: str) -> list[Meaning]:
    """A sentence about its weapons, its victims or several of its kind."""
    meaning = _first(_SENTENCES, text)
    return [meaning] if meaning else []
