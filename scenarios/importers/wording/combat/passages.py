"""Cuts a text into paragraphs and sentences, and tells rules from flavour."""

import re
from dataclasses import dataclass

from affray.scenarios.importers.report import MemberDraft
from affray.scenarios.importers.wording.numbers import is_blank, normalized
from affray.scenarios.importers.wording.wounds import SEVERITY

_SENTENCE_END = re.compile(
    r"(?:(?<=[.!?])|(?<=[.!?][)\"\u201d]))(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?<!ft\.(?= \()) (?=[^a-z])"
)
_BROKEN_LINE = re.compile(
    r"(?<=[^.!?;:\n]) ?\n(?=[a-z(]|\d{1,3} [a-z]|(?:Might|Speed|Intellect) d)|(?:(?<= the)|(?<= an)|(?<=,)) ?\n"
)
_BULLET = re.compile(r"^\s{0,9}[-*\u2022] ?(?=[^\W\d])")
_TITLE = r"[A-Z][\w'\u2019-]{0,20}(?: (?:of|the|and|[A-Z][\w'\u2019-]{0,20})){0,3}"
_HEADING = re.compile(
    rf"(?P<name>[^\W\d][^.:;,()]{{0,39}}?(?= ?[(:])|{_TITLE}(?=(?: \([^()]{{1,60}}\))?(?:\.| ?[-\u2013\u2014]) ))"
    r" ?(?:\((?P<note>[^()]{1,60})\))? ?(?::|[.\u2013\u2014-] ) ?(?P<body>.*)"
)
_BEFORE_A_HEADING = re.compile(rf"(?<=[.!?]) (?={_TITLE}(?: \([^()]{{1,60}}\))?: )")
_MOST_HEADING_WORDS = 4
_OF_RULES = re.compile(
    r"\d points? of|\d (?:\w{1,12} )?damage|\+\d{1,2} (?:to )?armor|armor \+?\d|defense (?:roll|task)|damage track"
    r"|\bimmune to|\b(?:eased|hindered)\b|attacks twice|regenerates \d|regains \d"
    r"|\d (?:health|hp|armor)\b|\b(?:health|hp|damage)(?: of| is|:)? \d|\bas level \d"
    rf"|\b{SEVERITY} wounds?\b|\ba (?:first|last) action|\bbe blocked|unblockable|\b(?:block|dodge) (?:roll|or )"
)
_OF_THE_GAME = re.compile(
    r"\b(?:per|each|next|one|\d) (?:round|turn)s?\b|\b(?:immediate|short|long) (?:range|distance)"
    r"|\b(?:might|speed|intellect) (?:defense|damage|task|roll)|\b(?:prone|stunned|dazed)\b"
)


@dataclass(frozen=True)
class Passage:
    """A paragraph or an item of a list, such as `Fire Breath (once a day): It scorches ...`."""

    text: str
    heading: str = ""
    note: str = ""  # in brackets after the heading
    body: str = ""

    @property
    def label(self) -> str:
        """All that stands before the body."""
        return self.text.removesuffix(self.body)


def passages_in(text: str) -> list[Passage]:
    """A heading on a line of its own goes with the line under it."""
    passages: list[Passage] = []
    for line in (part for paragraph in paragraphs_in(text) for part in _BEFORE_A_HEADING.split(paragraph)):
        if is_blank(line := " ".join(_BULLET.sub("", line).split())):
            continue
        passage = _passage(line)
        if passages and passages[-1].heading and not passages[-1].body and not passage.heading:
            passage = _passage(f"{passages.pop().text} {line}")
        passages.append(passage)
    return passages


def _passage(line: str) -> Passage:
    found = _HEADING.fullmatch(line)
    words = found["name"].casefold().split() if found else []
    is_sentence = bool({"it", "they", "he", "she", "these", "following", "has", "can", "include"} & {*words})
    if found is None or is_sentence or len(words) > _MOST_HEADING_WORDS:
        return Passage(line, body=line)
    return Passage(line, found["name"], found["note"] or "", found["body"])


def paragraphs_in(text: str) -> list[str]:
    """A line that was broken in mid-sentence is joined again."""
    return _BROKEN_LINE.sub(" ", text).split("\n")


def sentences_in(paragraph: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(" ".join(paragraph.split())) if not is_blank(each)]


def speaks_of_the_game(passage: str) -> bool:
    return any(each.search(normalized(passage)) for each in (_OF_RULES, _OF_THE_GAME))


def note_rules_in(description: str, draft: MemberDraft) -> None:
    """A description is flavour, but for the odd sentence of rules."""
    for paragraph in paragraphs_in(description):
        for sentence in sentences_in(paragraph):
            if _OF_RULES.search(normalized(sentence)):
                draft.leave_out(sentence)
