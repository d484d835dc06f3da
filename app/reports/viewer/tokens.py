"""The few letters that stand for each combatant on a map. No two are alike, even but for their case."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase

_NUMBERED = re.compile(r"(.*?\D)(\d{1,4})", re.DOTALL)
_MOST_LETTERS = 3


def tokens_for(names: Sequence[str]) -> list[str]:
    """Those who differ only in number share their letters, and nobody else has them."""
    parted = [(found[1], found[2]) if (found := _NUMBERED.fullmatch(name)) else (name, "") for name in names]
    kinds: dict[tuple[str, bool], list[str]] = {}
    for stem, number in parted:
        kinds.setdefault((stem, bool(number)), []).append(number)
    words = {kind: _words(kind[0]) for kind in kinds}
    namesakes = Counter(own[0].casefold() for own in words.values())
    beginnings = Counter(word[:n] for word in namesakes for n in range(1, min(len(word), _MOST_LETTERS) + 1))
    taken: set[str] = set()
    chosen = {}
    for kind, numbers in kinds.items():
        first = words[kind][0]
        # A number leaves room for fewer letters.
        starts = (first[:n] for n in range(1 if kind[1] else _MOST_LETTERS, _MOST_LETTERS + 1))
        telling = [start for start in starts if beginnings[start.casefold()] == 1 or start == first]
        initials = ["".join(word[0] for word in words[kind][:_MOST_LETTERS]).upper()] if words[kind][1:] else []
        best = [*initials, *telling] if namesakes[first.casefold()] > 1 else [*telling, *initials]
        for letters in _spellings(first, best):
            if taken.isdisjoint(needed := {(letters + number).casefold() for number in ("", *numbers)}):
                chosen[kind] = letters
                taken |= needed
                break
    return [chosen[stem, bool(number)] + number for stem, number in parted]


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name)) or [name.strip() or "?"]


def _spellings(word: str, best: Sequence[str]) -> Iterator[str]:
    """From the easiest to know the name by, and without end."""
    yield from best
    # Names that begin alike mostly end differently.
    yield from (word[:2] + letter for letter in reversed(word[2:]))
    for length in count(1):
        yield from (word[0] + "".join(letters) for letters in product(ascii_lowercase, repeat=length))
