"""Cuts `--party` or `--foes` into its items. A path, a creature's name or a focus may hold a comma or an "and"."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from affray.engine.base.errors import ScenarioError
from affray.scenarios import bestiary
from affray.scenarios.cast.counts import leading_count, trailing_count
from affray.scenarios.cast.groups import read_group
from affray.scenarios.document.names import words_of

_WORDS = (
    r"(?:and|plus)(?: also)?|(?:along |together )?with|w/|/|as well as|alongside"
    r"|(?:led|backed|joined|accompanied|escorted|supported) by"
)
_SIGN = r"(?<![0-9]),|,(?![0-9]{3}\b)|[;&+|\t\r\n\u2022\uff0c\uff1b\u3001]|(?:^|(?<=\n)) *[-*](?= )"
_SEPARATOR = rf"{_SIGN}|(?<![^\s,;])(?:{_WORDS})(?!\S)"
# What is in brackets is matched only to be passed over.
_BETWEEN = re.compile(rf"\([^()]*\)|\[[^\[\]]*\]|(?P<joint>(?:{_SEPARATOR})(?:\s*(?:{_SEPARATOR}))*)", re.IGNORECASE)
_MOST_JOINED = 8


@dataclass(frozen=True)
class Item:
    text: str
    joint: str  # what stood between it and the one before


def items_in(phrase: str) -> Iterator[Item]:
    if file_in(phrase):
        yield Item(phrase, "")
        return
    joints = [found for found in _BETWEEN.finditer(phrase) if found["joint"]]
    starts, ends = [0, *(each.end() for each in joints)], [*(each.start() for each in joints), len(phrase)]
    pieces = [phrase[start:end] for start, end in zip(starts, ends, strict=True)]
    between = ["", *(" ".join(each[0].casefold().split()) for each in joints)]
    first = 0
    while first < len(pieces):
        last = min(len(pieces), first + _MOST_JOINED) - 1
        while last > first and not _is_one_thing(phrase[starts[first] : ends[last]], pieces[first : last + 1]):
            last -= 1
        if (text := phrase[starts[first] : ends[last]]).strip():
            yield Item(text, between[first])
        elif first and between[first].strip(",; "):
            raise ScenarioError(f"nothing follows {between[first]!r}.")
        first = last + 1


def file_in(text: str) -> tuple[str, int] | None:
    """The path of a file or folder that is there, and how many of it."""
    text = text.strip()
    for count, path in ((1, text), leading_count(text), trailing_count(text)):
        if count is not None and os.path.exists(os.path.expanduser(path)):  # noqa: PTH110, PTH111 (these never raise)
            return path, count
    return None


def sentence_of(name: str) -> str:
    return name.replace("&", " and ")


def _is_one_thing(text: str, pieces: list[str]) -> bool:
    if file_in(text):
        return True
    with suppress(ScenarioError):
        name, parts = read_group(text).name, [read_group(piece) for piece in pieces]
        if all(part.name for part in parts):
            is_a_sentence = " who " in pieces[0].casefold()
            return _has_a_focus(name) if is_a_sentence else parts[1].count is None and _is_a_heading(name)
    return False


def _has_a_focus(name: str) -> bool:
    focus = sentence_of(name).casefold().partition(" who ")[2]
    if re.search(r"[^\w '\u2019-]", focus):
        return False
    from affray.scenarios.characters.catalog import EARLIER
    from affray.scenarios.characters.cypher_2026.catalog import CATALOG

    return any(each.index("foci").find(focus) for each in (EARLIER, CATALOG))


def _is_a_heading(name: str) -> bool:
    """As the Reference Document writes some names: "Jotunn, Frost". But "giant, spider" and "elf, shadow" are two."""
    head, comma, tail = name.partition(",")
    if not comma or not bestiary.has(name) or (bestiary.has(head) and bestiary.has(tail)):
        return False
    proper = words_of(bestiary.entry(bestiary.find(name)[0])["name"])
    return len(words_of(name.partition("(")[0])) > len(proper) or not words_of(head)[0].startswith(proper[0])
