"""Cuts one line of a stat block into its fields."""

import re
from dataclasses import dataclass

from affray.engine.model.skills import DEFENSE_SKILLS
from affray.scenarios.importers.wording.labels import (
    FIGURES,
    FLAVOUR,
    WOUNDS,
    column_of,
    figure_of,
    label_of,
    pattern_of,
)
from affray.scenarios.importers.wording.languages import in_english
from affray.scenarios.importers.wording.movement import rates_in
from affray.scenarios.importers.wording.numbers import BAND, normalized
from affray.scenarios.importers.wording.wounds import LABELLED_WOUND, WOUND, is_one_blows_wound

Fields = list[tuple[str, str]]

_SEPARATORS = " ;,|\u00b7\u2022"
_LONGEST_LABEL = 32
_MOST_LEVEL = 10  # a higher number is rather a target or a roll
_COLON = re.compile(r"(?<=[^\W\d]|\)) ?(?:::?|=) ?")
_WORD_START = re.compile(r"(?<![\w'\u2019-])[^\W\d_]")
_WORDS = re.compile(r"[^\W\d]++(?:[ '\u2019-]\(?[^\W\d]++\)?)*+")
_PLAIN_NUMBER = re.compile(r"\d{1,9}(?: ?/ ?\d{1,9}| \(\d{1,3}\))?(?: \w{1,8})?(?:$|[.,;]| [(|A-Z])")
_BARE_FIGURE = (
    rf"{pattern_of(*FIGURES)}\.?(?: [-\u2013\u2014]| of)? ?(?=\+?\d|none\b)"
    rf"|{pattern_of('damage')}\.?(?: [-\u2013\u2014])? (?={LABELLED_WOUND})"
)
_BARE = re.compile(rf"{_BARE_FIGURE}|(?:movement|move)(?: [-\u2013\u2014])? (?={BAND}|none)", re.IGNORECASE)
_VALUE = re.compile(rf"\d|$|(?:none|light|medium|heavy)\W{{0,2}}$|{WOUND}\W{{0,2}}$", re.IGNORECASE)
_BACKWARDS = rf"(?:has |with )?\+?(\d{{1,5}}) ?(?:points? of )?({pattern_of('health', 'armor')}|dmg)"
_BETWEEN_CLAUSES = re.compile(
    rf"[;|\u00b7\u2022]|(?:[,.]| [-/\u2013\u2014]|(?<=[\dh]),? and|(?<=[\d)])|(?<=points)|(?<=none)|(?<=wound))"
    rf" (?={_BARE.pattern})"
    rf"|(?:,| /|,? and|(?<=\d)(?= with)) (?={_BACKWARDS}\b|\d{{1,5}} damage\b)"
    rf"|(?:(?<=[\d)])|(?<=health)|(?<=armor)|(?<=hp)), (?=(?:[a-z]{{1,20}} ){{0,4}}{WOUND})",
    re.IGNORECASE,
)
_FIGURE_THEN_MORE = re.compile(
    r"(\+?\d{1,9}(?: \(\d{1,3}\))?(?: points?)?|none|" + WOUND + r")[,.:] "
    r"(?!(?:unless|plus|or|see|but|if|when|ignor\w{1,3})\b)(.*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Label:
    key: str
    start: int
    value_at: int


def labelled_fields(text: str, within: str = "") -> tuple[str, Fields]:
    """The text before the first label, and each labelled field. `within` is the field that the line goes on with."""
    cuts: list[_Label] = []
    for colon in _COLON.finditer(text):
        label = _label_before(colon, cuts[-1].value_at if cuts else 0)
        if label and _is_label(text, label, cuts[-1].key if cuts else within, is_first=not cuts):
            cuts.append(label)
    ends = [*(label.start for label in cuts), len(text)]
    fields = [
        (label.key, text[label.value_at : end].strip(_SEPARATORS)) for label, end in zip(cuts, ends[1:], strict=True)
    ]
    return text[: ends[0]].rstrip(_SEPARATORS) if cuts else text, fields


def _label_before(colon: re.Match[str], earliest: int) -> _Label | None:
    """The longest run of words before a colon that is a label. A rarer wording counts only if a figure follows."""
    text = colon.string
    for start in _WORD_START.finditer(text, max(earliest, colon.start() - _LONGEST_LABEL), colon.start()):
        words = text[start.start() : colon.start()]
        if _WORDS.fullmatch(words) and (key := label_of(words) or _rarer_label(words, text[colon.end() :][:80])):
            return _Label(key, start.start(), colon.end())
    return None


def _rarer_label(words: str, value: str) -> str | None:
    if words.casefold() == "wound" or is_one_blows_wound(value):
        return "damage" if figure_of(words) == "damage" or column_of(words) == WOUNDS else None
    return figure_of(words) if _PLAIN_NUMBER.match(value) else None


def _is_label(text: str, label: _Label, within: str, *, is_first: bool) -> bool:
    """In mid-line the word may be only a word, as in "Bark Armor: 2" or "one use: it flees"."""
    before = text[max(0, label.start - 3) : label.start].rstrip()
    is_prose = within in ("combat", "description", *FLAVOUR)
    is_capital = text[label.start].isupper()
    if within == "combat" and label.key in FIGURES and not _VALUE.match(text, label.value_at):
        return False  # a spell called Armor
    if not label.start:
        return True
    if before.endswith((".", ";", "|", "\u00b7", "\u2022")):
        return is_capital or not is_prose
    if (is_first and within not in ("movement", "modifications")) or within == "combat":
        return before[-1:] in ")0123456789" and not is_prose and is_capital
    return is_capital or not is_prose


def begins_with_figure(text: str) -> bool:
    """Whether it is like `Level 4, health 12`, with no colons."""
    return _BARE.match(text) is not None


def clause_fields(text: str) -> Fields:
    """The fields of `level 3; health 12; attacks as level 4; flies a long distance each round`."""
    lead, labelled = labelled_fields(text)
    fields = _unlabelled(lead)
    for label, value in labelled:
        fields += with_followers(label, value)
    return fields


def with_followers(label: str, value: str) -> Fields:
    """A figure may have other clauses after it, as in `Level: 3; health 12`."""
    if label not in FIGURES:
        return [(label, value)]
    first, *others = _BETWEEN_CLAUSES.sub("\n", value).split("\n")
    return [*_figure(label, first), *(field for other in others for field in _clause(other))]


def _unlabelled(text: str) -> Fields:
    return [field for clause in _BETWEEN_CLAUSES.sub("\n", text).split("\n") for field in _clause(clause)]


def _figure(label: str, value: str) -> Fields:
    if found := _FIGURE_THEN_MORE.fullmatch(value.strip()):
        return [(label, found[1]), *_clause(found[2], is_last=True)]
    return [(label, re.sub(r"(?<=\d) (?:each|NPC)$", "", value.strip()))]


def _clause(text: str, *, is_last: bool = False) -> Fields:
    text = text.strip(_SEPARATORS)
    written = normalized(text)
    if written in ("", "see combat", "see below"):
        return []
    bare = None if is_last else _BARE.match(text)
    # "Armor 5 against fire" is not its Armor.
    if bare and not re.match(r"\S{1,9} (?:against|vs|versus)\b", text[bare.end() :]):
        return _figure(label_of(bare[0].removesuffix(" of ")) or "clauses", text[bare.end() :])
    if found := re.fullmatch(_BACKWARDS, written.removesuffix(" each")):
        return [(label_of(found[2]) or "clauses", found[1])]
    if re.fullmatch(r"\d{1,5}(?: points?)?(?: of)?(?: \w{1,12})? damage(?: \(ignores armor\))?", written):
        return [("damage", text)]
    if found := re.fullmatch(
        rf"(?:(?:inflicts|deals) )?({WOUND}(?: \([^()]{{1,40}}\))?)", normalized(in_english(text))
    ):
        return [("damage", found[1])]
    if (named := re.fullmatch(r"(\D{2,30}?):? (\d{1,5})", written)) and (key := figure_of(named[1])):
        return [(key, named[2])]
    if named and (task := column_of(named[1])) in DEFENSE_SKILLS and 0 < int(named[2]) <= _MOST_LEVEL:
        return [("modifications", f"{task} as level {named[2]}")]
    if written == "no armor":
        return [("armor", "0")]
    if re.search(r"\b(?:as|defense|attacks?|initiative) level \d{1,2}(?! creature)", written) and not re.search(
        r"inflict|\bdeal", written
    ):
        return [("modifications", text)]
    return [("movement" if rates_in(text) and written != "none" else "clauses", text)]
