"""Defense rolls, and the words for a hit, a miss and a failure."""

import re

from affray.scenarios.importers.wording.combat.patterns.harm import TYPE, VERB
from affray.scenarios.importers.wording.combat.phrases import Keys, Kind, Pattern
from affray.scenarios.importers.wording.combat.words import A_VICTIM, ITS, SOMEONE, STAT, THEY, VICTIM, WORD, N, count
from affray.scenarios.importers.wording.wounds import SEVERITY, Wound

_EITHER_WAY = r"(?:block(?: or |/)(?:an? )?dodge|dodge(?: or |/)(?:an? )?block)"
# Whatever can be dodged can be blocked too, so both are a Speed defense.
_DODGE = rf"(?:{_EITHER_WAY}|dodge)"
_ROLL = (
    rf"(?:(?:an?|{ITS}|the) )?(?:(?:successful|second|separate) )?(?:(?:level|difficulty) (?P<level>1?\d) )?"
    rf"(?:(?P<stat>{STAT})(?:-based)? (?:defen[sc]e(?: rolls?| tasks?| checks?)?|rolls?|tasks?|checks?|saves?)"
    rf"|{_DODGE} (?:roll|task|check)s?|(?:(?<=failed )|(?<=fails a )|(?<=fail a )|(?<=on a )){_DODGE})"
    r"(?: (?:at |of |against )?(?:level|difficulty) (?P<level_after>1?\d))?"
)
_ANY_ROLL = rf"(?:(?:an?|{ITS}|the|that) )?(?:successful )?(?:{STAT} )?(?:defen[sc]e(?: rolls?| tasks?)?|rolls?)"
_SUCCESS = (
    r"(?:even )?(?:(?<=even )if successful|if it misses|(?:on|with) (?:a success|a miss"
    rf"|a successful (?:{STAT} )?(?:defen[sc]e(?: roll| task)?|roll|save|dodge(?: roll)?))"
    rf"|(?:(?:if|when) {SOMEONE}(?: caught in the {WORD})?|(?:(?:on|to) )?{VICTIM}(?: {WORD}){{0,6}}? (?:who|that)) "
    rf"(?:(?:succeeds?|(?:successfully )?dodges?)(?: (?:on|at) {_ANY_ROLL})?|(?:makes?|pass(?:es)?) {_ANY_ROLL}))"
)
_AND_YET = (
    rf"(?: (?:to )?(?:avoid|resist|dodge)s?(?: {WORD}){{1,8}}?)?,? (?:but )?(?:(?:{SOMEONE}|the {WORD}) )?(?:still )?"
)
_POINTS = (
    rf"(?:(?:an?|one|1) (?P<wound>{SEVERITY}) wound"
    rf"|(?P<n>{N})(?! {SEVERITY})(?: points?)?(?: of)?(?: {TYPE})?(?: damage)?)"
)
_STRUCK = r"(?:struck|damaged|wounded|injured|harmed|touched|bitten|stung|clawed|gored|slashed|scratched|affected)"
_WHO_IS = r"(?:(?:who|that) (?:is|are) )?"


def _roll(found: re.Match[str]) -> Keys:
    level = found["level"] or found["level_after"]
    return {"defense": found["stat"] or "speed"} | ({"level": int(level)} if level else {})


def _miss(found: re.Match[str]) -> Keys:
    points, stat = found.groupdict().get("n"), re.search(rf"({STAT}) defen", found[0])
    wound = found.groupdict().get("wound")
    damage = Wound.of(wound) if wound else count(points) if points else "half"
    return {"miss_damage": damage} | ({"defense": stat[1]} if stat else {})


PATTERNS = (
    # No attack can be kept from being blocked. That is listed, and is no reason to doubt the attack itself.
    Pattern(
        Kind.UNKNOWN,
        r"(?:can't|cannot|can not|may not) be (?:blocked(?:,? (?:only|or|nor) dodged)?|dodged,? (?:only|or) blocked)"
        r"|can(?: only be| be only) (?:blocked|dodged)|must be dodged(?:,? not blocked)?|unblockable"
        r"|(?:is|are) impossible to block",
    ),
    # "2 points even on a successful defense"
    Pattern(Kind.MISS, rf"(?:(?:still )?{VERB} )?{_POINTS}(?: {WORD})?? {_SUCCESS}", _miss),
    Pattern(Kind.MISS, rf"{_SUCCESS}{_AND_YET}{VERB} (?:only )?{_POINTS}", _miss),
    Pattern(Kind.MISS, rf"(?:(?:takes?|or) )?half(?: (?:as much|that|the))?(?: damage)? {_SUCCESS}", _miss),
    Pattern(Kind.MISS, rf"{_SUCCESS}{_AND_YET}{VERB} (?:only )?half(?: damage)?", _miss),
    Pattern(Kind.SUCCESS, _SUCCESS),
    # "if the victim fails a Might defense roll"
    Pattern(
        Kind.ROLL,
        rf"(?:(?:on|with|after) (?:an? )?(?:{WORD}'s )?failed|(?:if|when|should) {SOMEONE} (?:also |then )?fails?"
        rf"|(?:who|that|and) fails?|failing|unless {SOMEONE} (?:succeeds? (?:on|at)|makes?|pass(?:es)?)"
        rf"|resisted (?:with|by)) {_ROLL}(?: against the attack)?",
        _roll,
    ),
    # "must make a Might defense roll or"
    Pattern(
        Kind.ROLL,
        rf"(?:(?:must|ha(?:s|ve) to|needs? to|(?:forc(?:es?|ing) {A_VICTIM} )?to) )?"
        r"(?:(?:also|then|further|immediately|each|all) ){0,2}"
        rf"(?:succeeds? (?:on|at|in|with)|makes?|pass(?:es)?|attempts?|rolls?|(?:can )?resists? with) {_ROLL}"
        rf"(?: to (?:resist|avoid|dodge)(?: it| the {WORD}| being)?)?(?:,? or(?: else)?)?",
        _roll,
    ),
    Pattern(
        Kind.ROLL,
        rf"(?:requir(?:es?|ing) |(?<!with )(?<!with a )(?<!with an )){_ROLL}"
        rf"(?: or| to (?:resist|avoid|dodge|negate)| negates| avoids|$)",
        _roll,
    ),
    Pattern(
        Kind.ROLL,
        rf"(?:must|ha(?:s|ve) to|needs? to) (?:successfully |either )?(?:{_DODGE}(?: it| the {WORD})?,? or(?: else)?"
        rf"|{_EITHER_WAY})|(?:(?:if|when) {SOMEONE}|who|that) (?:fails? to|do(?:es)?(?: not|n't)) {_DODGE}(?: it)?"
        rf"|^a failed {_DODGE}(?: roll)?(?: means(?: that)?| results in)?",
        {"defense": "speed"},
    ),
    Pattern(Kind.FAILURE, r"(?:on|with) (?:a )?(?:failure|fail|failed roll|failed defen[sc]e(?: roll)?)"),
    Pattern(Kind.FAILURE, rf"if {SOMEONE} fails?(?: the roll)?(?=,)|(?:a )?(?:failure|failed roll) means(?: that)?"),
    Pattern(Kind.FAILURE, rf"{A_VICTIM} (?:who|that) fails?(?: the roll)?(?! an? | to )"),
    Pattern(
        Kind.HIT,
        r"on a (?:hit|successful (?:hit|attack|strike))|if successful|with (?:each|a|every) (?:hit|strike|blow)"
        r"|per hit",
    ),
    Pattern(
        Kind.HIT,
        rf"(?:if|when|whenever) (?:{THEY}|(?:the|an?|{ITS}|this|either)(?: {WORD}){{1,2}}?) "
        rf"(?:hits?|connects?|successfully attacks)(?: {A_VICTIM})?(?=,|$| with)",
    ),
    Pattern(Kind.HIT, rf"(?:if|when) {A_VICTIM} (?:is (?:hit|{_STRUCK})(?: by)?|takes damage(?: from)?)"),
    # "anyone it hits must", "victims of its bite"
    Pattern(Kind.HIT, rf"(?<=[a-z] ){THEY} (?:hit|bite|sting|strike|touche?|damage)s?(?= ~| (?:is|are|takes?) )"),
    Pattern(Kind.HIT, rf"(?:(?<=victims )|(?<=victim )|(?<=targets )|(?<=target ))of(?= {ITS}| the @| an? @)"),
    Pattern(Kind.HIT, rf"(?:who|that) (?:takes?|suffers?) damage(?: from)?|(?<!is )(?<!be ){_WHO_IS}{_STRUCK}(?: by)?"),
    Pattern(Kind.HIT, rf"{_WHO_IS}hit by|(?<=[a-z] )hit(?= must| takes?| is| are| ~)|(?<=^a )hit(?= {VICTIM})"),
    Pattern(
        Kind.DETAIL,
        r"(?:as )?an? level (?P<n>1?\d)(?=(?: [a-z~-]+){0,2} attack\b)|^level (?P<alone>1?\d)$",
        lambda found: {"level": int(found["n"] or found["alone"])},
    ),
    Pattern(
        Kind.DETAIL,
        r"(?:defending|defen[sc]e(?: rolls?)?) against (?:it|this|th(?:is|e) attack) (?:is|are) hindered"
        r"(?: by (?P<n>one|two|[12]) steps?)?",
        lambda found: {"eased": count(found["n"] or "one")},
    ),
)
