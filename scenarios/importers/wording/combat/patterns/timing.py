"""How often an attack can be made, and how long its effects last."""

import re

from affray.engine.base.terms import MINUTE
from affray.scenarios.importers.wording.combat.phrases import Keys, Kind, Pattern
from affray.scenarios.importers.wording.combat.words import A_ROUND, ITS, SOMEONE, STAT, WORD, N, count

_A_FEW = 3
_SOME = rf"(?:{N}(?: or {N}| to {N}|-\d)?|an?|a few|few|several|a couple of|[1-9]?d[1-9]\d?)"
_SPAN = (
    rf"(?:(?P<n>{_SOME}) )?(?:more |additional |full )?(?P<unit>round|turn|minute|hour|day)s?(?: or (?:two|so|more))?"
)
_A_FIGHT = r"(?:per|an?|each|every|in (?:an?|any|each)) (?:fight|combat|battle|encounter|scene)"
_TIMES = rf"(?:(?:only|about|up to|just|no more than) )?(?P<times>once|twice|{N}(?= times?| uses?))(?: times?| uses?)?"
_AGAIN = (
    rf"(?:can't|cannot|can not) (?:be used|{WORD}(?: {WORD}){{0,2}}?) again (?:for|until after)"
    r"|(?:must wait|needs?|takes?|requires?)(?= [\w -]{1,20} (?:to recharge|to reload|before|between))"
    r"|recharges? (?:after|in|for|every)|(?:recharge|cooldown)(?: time)?(?: of|:)?"
)
_BREAKING_FREE = (
    rf"(?:(?:can|manages? to|successfully|is able to|are able to) ){{0,2}}"
    rf"(?:escapes?|(?:breaks?|pulls?|gets?|struggles?|wriggles?) (?:{WORD} )?(?:free|loose)|frees? {WORD}sel(?:f|ves))"
    rf"(?: the effect)?"
)
_A_ROLL = rf"an? (?:successful |new )?(?P<stat>{STAT})(?:-based| defen[sc]e)?(?: roll| task| check)?"


def _rounds(found: re.Match[str]) -> int | None:
    """None for longer than any fight."""
    written = found["n"] or "one"
    if dice := re.fullmatch(r"(\d?)d(\d+)", written):
        number = int(dice[1] or 1) * (int(dice[2]) + 1) // 2
    else:
        number = _A_FEW if re.search("few|several|couple", written) else count(re.split("[ -]", written)[0])
    if found["unit"] in ("round", "turn"):
        return max(1, number)
    return MINUTE if (found["unit"], number) == ("minute", 1) else None


def _how_often(found: re.Match[str]) -> Keys | None:
    times, rounds = count(found.groupdict().get("times") or "once"), _rounds(found)
    if not 0 < times <= 100 or (rounds == 1 and times > 1):
        return None  # "twice a round" counts blows
    if rounds is None or times > 1:
        return {"uses": times}
    return {"recharge": rounds - 1} if rounds > 1 else {}


def _wait(found: re.Match[str]) -> Keys:
    return {"recharge": rounds} if (rounds := _rounds(found)) else {"uses": 1}


def _average_uses(found: re.Match[str]) -> Keys:
    return {"uses": max(1, round(int(found["die"]) / int(found["most"] or 1)))}


def _duration(found: re.Match[str]) -> Keys:
    rounds = _rounds(found)
    return {"rounds": "fight" if rounds is None else "minute" if rounds == MINUTE else rounds}


def _uses(found: re.Match[str]) -> Keys | None:
    return {"uses": count(found["times"])} if 0 < count(found["times"]) <= 100 else None


LIMITS = (
    Pattern(
        Kind.LIMIT,
        r"(?:(?:only |but only |no more than )?(?:once )?every (?:other|second) (?:round|turn)|(?:on|in) alternat"
        r"(?:e|ing) "
        r"(?:round|turn)s)"
        rf"|(?:not|never|(?:can't|cannot)(?: {WORD}){{1,3}}) (?:(?:in|on|for) )?(?:two )?"
        r"(?:consecutive (?:round|turn)s|(?:rounds|turns|twice) in a row)",
        {"recharge": 1},
    ),
    Pattern(Kind.LIMIT, r"(?:once )?every third (?:round|turn)|recharge:? 5 ?- ?6", {"recharge": 2}),
    Pattern(Kind.LIMIT, rf"{_TIMES} {_A_FIGHT}", _uses),
    Pattern(Kind.LIMIT, r"(?P<times>\d)(?:x? ?/ ?| per )(?:day|fight|combat|encounter)", _uses),
    Pattern(Kind.LIMIT, rf"{_TIMES} (?:per|an?|each|every|in) {_SPAN}", _how_often),
    Pattern(Kind.LIMIT, rf"(?:only )?every (?={_SOME} ){_SPAN}", _how_often),
    Pattern(
        Kind.LIMIT,
        rf"(?:{_AGAIN}) {_SPAN}(?: to (?:recharge|reload)| between {WORD}| before(?: {WORD}){{1,6}}? again)?",
        _wait,
    ),
    Pattern(Kind.LIMIT, r"depletion: (?:1 ?- ?(?P<most>[1-9])|1) in 1?d(?P<die>[1-9]\d?)", _average_uses),
    Pattern(Kind.LIMIT, r"depletion: automatic|single use|one use|only once", {"uses": 1}),
)
ACTIONS = (
    Pattern(
        Kind.DETAIL,
        r"(?:as|is|are|takes?|requires?|using|with) an? (?P<when>first|last) action|^(?P<alone>first|last) action$"
        r"|(?<=, )(?P<listed>first|last) action(?=,|$)|(?:is|are) (?P<each>first|last) actions",
        lambda found: {"timing": found[found.lastindex or 1]},
    ),
    Pattern(
        Kind.ALONG,
        rf"(?:as part of|in|with) (?:the same|that same|that) (?:action|attack)|as part of (?:the|{ITS}) "
        rf"(?:action|attack)"
        rf"|in the same (?:round|turn)",
    ),
    Pattern(
        Kind.ONE_ACTION,
        rf"(?:as|in|with|per|using|(?:uses?|takes?|spends?)) (?:an |a single |one |each |{ITS} )?action(?: to(?= ))?"
        rf"|(?:all )?at once|at the same time|simultaneously|in (?:one|a single) (?:round|turn)"
        rf"|on (?:each of )?{ITS} turns?",
    ),
)
DURATIONS = (
    Pattern(
        Kind.EACH_ROUND,
        rf"(?:(?:in|on|for) )?(?:each|every) (?:round|turn) (?:that |in which )?(?:{SOMEONE}|an? held {WORD}) "
        r"(?:(?:does not|doesn't|do not|don't|fails? to) (?:escape|break free)|(?:remains?|is|are|stays?) "
        r"(?:held|caught|grabbed))",
        {"held": True},
    ),
    Pattern(
        Kind.EACH_ROUND,
        rf"(?:(?:in|on) )?(?:each|every) (?:additional|subsequent|following|later) (?:round|turn)|{A_ROUND}"
        rf"(?: thereafter)?"
        rf"|at the (?:start|beginning|end) of each (?:round|turn|of {ITS} turns)",
    ),
    Pattern(
        Kind.LASTING,
        rf"(?:or )?until {SOMEONE} (?:{_BREAKING_FREE} (?:with|by making)|"
        rf"(?:succeeds? (?:on|at|with)|makes?|pass(?:es)?)) {_A_ROLL}"
        rf"(?: to {_BREAKING_FREE})?(?: on {ITS} turn)?(?: to end (?:it|the effect))?",
        lambda found: {"escape": found["stat"]},
    ),
    Pattern(
        Kind.LASTING,
        rf"(?:(?:must|can) (?:succeed (?:on|at)|make|attempt) {_A_ROLL}(?: {A_ROUND})? to {_BREAKING_FREE})",
        lambda found: {"escape": found["stat"]},
    ),
    Pattern(Kind.LASTING, rf"(?:can )?{_BREAKING_FREE} with {_A_ROLL}", lambda found: {"escape": found["stat"]}),
    Pattern(Kind.LASTING, rf"until {SOMEONE} {_BREAKING_FREE}|until (?:freed|released)", {"escape": "might"}),
    Pattern(Kind.LASTING, rf"(?:for|lasts?(?: for)?|lasting) (?:up to |about |the next )?{_SPAN}", _duration),
    Pattern(
        Kind.LASTING,
        rf"(?:on|for|during|until(?: the end of)?) (?:{ITS}|the) (?:next|subsequent|following) (?:turn|round|action)",
        {"rounds": 1},
    ),
    Pattern(
        Kind.LASTING, r"(?:for the rest|until the end) of the (?:fight|combat|battle|encounter)", {"rounds": "fight"}
    ),
)
