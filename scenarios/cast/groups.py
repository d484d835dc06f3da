"""One item of `--party` or `--foes`, such as "6 level 3 bandits": its count, its level or tier, and its name."""

import re
import unicodedata
from dataclasses import dataclass

from affray.engine.base.errors import ScenarioError
from affray.scenarios import bestiary
from affray.scenarios.cast.counts import (
    CROWD,
    DIGITS,
    IN_WORDS,
    NUMBER,
    ORDINAL,
    TIMES,
    count_within,
    leading_count,
    trailing_count,
    value_of,
)
from affray.scenarios.document.names import words_of

FORMS = "Write PCs as '4 tier 1' or 'Tough Glaive who Rages', creatures as '3 orcs' or '3 level 4', or name a file."

_GRADE_WORD = "levels?|lvl|lv|tiers?"
_GRADE = re.compile(
    rf"(?:\b(?:(?:all|each) )?(?:at )?|@ ?|(?<=[0-9])|(?<=[0-9]x))(?:"
    rf"(?P<word>{_GRADE_WORD}|[lt](?=[.-]?[0-9]))(?:-|[.:=]? ?)"
    rf"(?P<number>[0-9]{{1,9}}(?![.,]?[0-9])(?:'?s\b)?|{IN_WORDS}(?!-))"
    rf"|(?P<ordinal>{ORDINAL})[ -](?P<after>{_GRADE_WORD})\b)",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BRACKETED_COUNT = re.compile(rf"{TIMES}? ?({NUMBER}) ?(?:{TIMES}|of them)?", re.IGNORECASE)
_AFTER_A_COLON = re.compile(rf"(.*): ?({DIGITS})")
_ARTICLE = re.compile(r"an?(?: |$)", re.IGNORECASE)
_UNCLEAR = ("is unclear.", "Put a comma between one group and the next.")
_SWEEP = "Give one number, and try others with `affray sweep`."
_UNSURE = {
    r"(?<=[0-9)\]])\.(?= )": _UNCLEAR,
    r"\b[0-9]*d[0-9]+\b": ("is a roll of dice.", _SWEEP),
    rf"\b{NUMBER} ?(?:[\u2013\u2014~]|\.\.+|\bto\b|\bor\b) ?{NUMBER}|[0-9]+ ?- ?[0-9]+": ("is a range.", _SWEEP),
}
# What a name that is the user's own may not hold, since it would hide a part of the cast.
_NOT_OF_A_NAME = {
    r"\b(?:some|several|few|many|lots|loads|tons|plenty|handful|multiple|numerous|various|countless|more|both|all"
    rf"|no|about|around|roughly|up to|dozens|hundreds|scores|twins?|twice|double|triple|(?:{CROWD})s? of)(?![\w'-])": (
        "does not say how many.",
        "Give a number, as in '4 level 2 bandits'.",
    ),
    rf"\b(?:{_GRADE_WORD}|cr)(?![\w'-])": ("needs one whole number, as in 'level 3' or 'tier 2'.", ""),
    r"\b(?:(?:minor|moderate|major) wounds?|damage)(?![\w'-])": (
        "is no part of a name.",
        "Give a creature's damage with --set, or in a scenario file.",
    ),
    r"(?<![\w-])(?:an?|n|or|then|also|vs|versus|against|including|except|without|minus|each|per|by|riding)(?![\w-])"
    r"|(?<= )-|-(?= )|(?<=\w{4})\.|\b(?:and|with|plus)(?= )": _UNCLEAR,
}


@dataclass(frozen=True)
class Group:
    text: str  # as written
    name: str
    count: int | None
    level: int | None = None
    tier: int | None = None
    is_parted: bool = False  # its level or tier stood in the middle of its name

    def error(self, message: str, suggestion: str | None = None) -> ScenarioError:
        return ScenarioError(f"in {self.text!r}, {message}", suggestion)


def read_group(written: str) -> Group:
    text = " ".join(unicodedata.normalize("NFKC", written).split()).rstrip(".!")
    whole = Group(written.strip(), text, None)
    _refuse_any(_UNSURE, whole)
    grades = list(_GRADE.finditer(text))
    if len(grades) > 1:
        raise whole.error("there is more than one level or tier.", "Put a comma between one group and the next.")
    before, after = (text[: grades[0].start()], text[grades[0].end() :]) if grades else (text, "")
    before = "" if grades and before.casefold() == "the " else before
    # After a level, a number in words may begin a name: "level 4 two headed ogre".
    may_lead = bool(before.strip()) or any(map(str.isdigit, after.lstrip(" ,:")[:3]))
    counts, name = _counts(f"{before} {after}", may_lead=may_lead, is_graded=bool(grades))
    if len(counts) > 1:
        raise whole.error(f"there is more than one count: {' and '.join(map(str, counts))}.", "Give one.")
    if may_lead and (article := _ARTICLE.match(name)):
        counts, name = counts or [1], name[article.end() :]
    count = counts[0] if counts else None
    if not grades:
        return Group(whole.text, name, count)
    (grade,) = grades
    number = value_of(grade["number"] or grade["ordinal"])
    is_parted = not any(" ".join(words_of(name)) in " ".join(words_of(side)) for side in (before, after))
    is_tier = (grade["word"] or grade["after"])[0] in "tT"
    return Group(whole.text, name, count, None if is_tier else number, number if is_tier else None, is_parted)


def _counts(text: str, *, may_lead: bool, is_graded: bool) -> tuple[list[int], str]:
    """Every count that is written, and the name that is left."""
    counts: list[int | None] = []

    def without_counts(brackets: re.Match[str]) -> str:
        parts = {part: _BRACKETED_COUNT.fullmatch(part) for part in map(str.strip, re.split("[,;]", brackets[1]))}
        counts.extend(value_of(found[1]) for found in parts.values() if found)
        kept = ", ".join(part for part, found in parts.items() if part and not found)
        return f" ({kept}) " if kept else " "

    name = _tidy(_BRACKETS.sub(without_counts, text))
    count, rest = leading_count(name) if may_lead else (None, name)
    # A name may itself begin with a number: "four horsemen of the apocalypse beast".
    if bestiary.has(rest) or not bestiary.has(name):
        counts, name = [count, *counts], _tidy(rest)
    count, name = trailing_count(name)
    if is_graded and (colon := _AFTER_A_COLON.fullmatch(name)):
        counts, name = [*counts, value_of(colon[2])], colon[1]
    return [each for each in (*counts, count) if each is not None], _tidy(name)


def _tidy(name: str) -> str:
    return " ".join(name.split()).strip(" ,:").removesuffix(" -").removeprefix("- ").removesuffix(" of")


def require_only_a_name(group: Group) -> None:
    """For a name that neither the bestiary nor the builder knows, and so could be anything."""
    _refuse_any(_NOT_OF_A_NAME, group)
    if (count := count_within(group.name)) is not None:
        raise group.error(f"{count!r} is no count, level or tier that can be read.", FORMS)
    for sign in re.sub(r"\(([^()]*)\)", r"\1", group.name):
        if unicodedata.category(sign)[0] not in "LM" and sign not in " '\u2019-_.":
            raise group.error(f"a name cannot hold {sign!r}.", "Put a comma between one group and the next.")
    if group.is_parted:
        raise group.error("there are words on both sides of the level.", "Write it as '6 level 3 bandits'.")


def _refuse_any(faults: dict[str, tuple[str, str]], group: Group) -> None:
    for pattern, (fault, advice) in faults.items():
        if found := re.search(pattern, group.name, re.IGNORECASE):
            raise group.error(f"{found[0]!r} {fault}", advice)
