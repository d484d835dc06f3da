"""Reasons not to take a clause at its word. They are looked for in what is left when its phrases are marked."""

import re
from enum import Enum, auto

from affray.scenarios.importers.wording.combat.clauses import Clause
from affray.scenarios.importers.wording.combat.phrases import AIMING, MARKED, Kind
from affray.scenarios.importers.wording.combat.words import (
    DESPITE_A_LACK,
    ITS,
    OTHERS,
    VICTIM,
    WORD,
    either,
    inflected,
    words,
    words_in,
)
from affray.scenarios.importers.wording.wounds import WOUND


class Doubt(Enum):
    CONDITION = auto()  # it holds only sometimes, and so does what it was added to
    UNSURE = auto()  # it is denied, hedged, or done by someone else


def _any_of(*signs: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-])(?:{'|'.join(signs)})(?:\b|(?<= ))")


_STATES = words(
    "prone helpless sleeping unconscious unaware unsuspecting surprised stunned dazed paralyzed blinded wounded "
    "injured bleeding poisoned frightened fleeing flying marked cursed charmed dead dying fallen undead unarmored "
    "impaired debilitated weakened smaller larger willing evil metal isolated lone"
)
# "In melee" and "in a wide arc" are not like "in darkness".
_NO_CIRCUMSTANCE = words(
    "~ it them combat battle fight melee front sight succession area arc arcs range reach hand hands place addition "
    "other total turn direction face eyes chest path fashion way order grip motion flurry instant moment flash "
    "heartbeat cloud cone line stream burst"
) | {"form of"}
_CONDITION = _any_of(
    r"if|when|whenever|wherever|while|whilst|unless|provided|except|(?:as|so) long as|should|only(?! ~)|for each",
    r"once|after|before|during|upon (?:\w{1,20}ing|death)|(?:each|every|any|first|next) time|first round|as combat",
    r"(?:at|by) (?:night|day|dusk|dawn|midnight|noon|half|full|low)|(?:below|above|at|under) \d|\d ?%|percent|chance",
    r"in (?:response|return)|as a reaction|on (?:death|land|the ground|horseback|a roll|a natural)",
    r"underwater|airborne|asleep|enraged|bloodied|mounted|alone|(?:with|by|has|have|of) surprise|surprise attack",
    r"by (?:spending|sacrificing|losing|consuming)|at the cost|last resort",
    rf"(?:with|has|have|bearing|takes?|taken|suffers?|suffered) (?:any |at least )?{WOUND}",
    rf"{either(_STATES)} {VICTIM}|(?:anyone|those) with",
    rf"{VICTIM} (?:who|that|wearing|carrying|holding|using|wielding|without|smaller|larger|suffering|it has|of level)",
    rf"(?:against|versus|vs) (?!(?:(?:an?|the|any|{ITS}) )?(?:~|(?:single |same |different )?{VICTIM}))",
    rf"(?:in(?! with| on | for )|under|near|inside|beneath|amid|among) "
    rf"(?!(?:(?:an?|the|{ITS}|one|each) )?(?:{WORD} )?{either(_NO_CIRCUMSTANCE)}(?![a-z]))",
    rf"(?<=~ )of {ITS} (?:nest|lair|home|den|territory)",
)
_DELEGATING = inflected("summon command order animate grant allow enable ride lead urge compel teach")
_UNSURE = _any_of(
    # Denials
    r"not|no|never|neither|nor|cannot|[a-z]{1,9}n't|lacks?|unable|refuses?|unlike|without|rather than|instead of",
    # Hedges
    r"some|sometimes|occasionally|rarely|rare|seldom|few|one in|might|perhaps|maybe|would|used to",
    r"(?:may|could) (?:also )?(?:have|be)|said|rumou?red|legends?|pretends?|seems?|claims?|threatens?",
    r"harmless(?:ly)?|illusory",
    # Attacks on the creature
    r"hard to|difficult|easy|easier|harder|impossible|vulnerable|immune|resistant|resistance|protection|afraid|fears",
    r"from ~+ attacks|attacks (?:targeted|aimed|directed|made) (?:at|on|against)",
    either(inflected("mimic reflect deflect redirect absorb block prevent reduce negate withstand parry")),
    # Changes of shape
    rf"{either(inflected('transform shapeshift'))} (?:\w+sel(?:f|ves) )?into",
    # Rolls, times and costs that no phrase accounts for
    r"must (?!~)|fails?|failed|resists?|succeeds?|additional|extra|until|later|(?:each|every|per) (?:minute|hour|day)",
    r"self-destructs?|(?:it|they|@+) (?:can )?(?:explodes?|detonates?(?! an?))",
    # What others do
    rf"{either(OTHERS)}(?! to)|{either(_DELEGATING)}(?! (?:it|them|him|her|the @+) to)",
    rf"(?:forces?|makes?|causes?|lets?|has|possess(?:es)?|controls?|dominates?) (?:an? |the |{ITS} )?{VICTIM}",
    rf"(?:sends?|sets?|directs?|trains?|tells?) (?:an?|the|{ITS}) {WORD} (?:to|on)",
    rf"(?:makes?|has|have|lets?) {ITS} {WORD} attack|calls? (?:an?|up|for|forth|in|on|{ITS})",
)
_AMBUSH = _any_of(r"from (?:ambush|hiding|behind|above|concealment)")
_KINDNESS = _any_of(either(inflected("heal restore repair cure bless")))
_RULES = _any_of(
    r"\w*\d\w*|two|three|four|five|six|half|double|damage|armou?r|health|defen[sc]e|rolls?|tasks?|level|steps?|assets?",
    r"eas(?:ed|es|ing)|hinder\w*|rounds?|minutes?|turns?|range|automatic\w*",
    r"prone|stun\w*|daze\w*|poison\w*|disease\w*|kill\w*|dies?",
    r"severity|rall(?:y|ies|ying)|(?:first|last) actions?",
)
_SAID_IN_PASSING = re.compile(
    rf"^(?:instead of|rather than|in addition to|as one of|unlike|{DESPITE_A_LACK}) [^,]{{1,70}}(?:,|$)"
)
_MOST_TRAILING_WORDS = 3
_EMPTY_WORDS = words("a an the its their his her it them to of on at with from and or in as each by") | words(
    "target targets foe foes victim victims"
)


def doubt_about(clause: Clause) -> Doubt | None:
    rest = _SAID_IN_PASSING.sub("", clause.rest)
    if not clause.core.startswith(("if ", "when ")):
        rest = re.sub(r"^(?:if|when) ", "", rest)  # it was found to be a mere opener
    if re.match(r"in (?:some|rare) cases|rarely|sometimes", rest):
        return Doubt.UNSURE
    is_if = clause.joint in ("if", "when", "whenever", "while", "unless", "provided", "as long as")
    is_narrowing = clause.joint == "who" and not clause.of(Kind.ROLL, Kind.HARM, Kind.OUTCOME, Kind.LASTING)
    is_ambush = _AMBUSH.search(rest) and clause.of(Kind.HARM, Kind.COUNT, Kind.OUTCOME, Kind.AREA, Kind.DETAIL)
    if is_if or clause.of(Kind.SUCCESS) or is_narrowing or is_ambush or _CONDITION.search(rest):
        return Doubt.CONDITION
    is_remark = clause.joint in ("until", "as if", "as though", "even if", "even when")
    is_meanwhile = clause.joint == "as" and not clause.of(Kind.TRAIT)
    is_kindness = _KINDNESS.search(rest) and clause.of(Kind.HARM, Kind.HIT, Kind.WEAPON, *AIMING)
    return Doubt.UNSURE if is_remark or is_meanwhile or is_kindness or _UNSURE.search(rest) else None


def says_more(clause: Clause) -> bool:
    """Whether the words outside its phrases may be more than colour."""
    _, mark, tail = clause.rest.rpartition(MARKED)
    trailing = [word for word in words_in(tail) if mark and word not in _EMPTY_WORDS]
    rest = clause.rest.replace("automatically", "") if clause.of(Kind.EACH_ROUND) else clause.rest
    rest = re.sub(r"^in addition to (?:the )?damage,", "", rest)
    return bool(_RULES.search(rest)) or len(trailing) > _MOST_TRAILING_WORDS


def says_nothing_else(clause: Clause) -> bool:
    """Whether it is only its phrases and their subject."""
    rest = clause.rest[len(clause.text) - len(clause.core) :]
    subject = r"(?:(?:an?|the|this|these|each|all) )?(?:@+|it|they|he|she|creatures?|beast)"
    return not clause.of(Kind.UNKNOWN) and bool(
        re.fullmatch(rf"(?:{subject} )?(?:(?:can|also|automatically|naturally) ){{0,3}}(?:[~ ,]|and)*", rest)
    )
