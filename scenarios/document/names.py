"""Finding a thing by its name as people type it: in any case, in the plural, and in any order of words."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import product

_ENDINGS = (
    *(("s", ""), ("es", ""), ("es", "s"), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    *(("men", "man"), ("children", "child"), ("i", "us"), ("people", "person")),
)
_MOST_WORDS = 9
_WORD = re.compile(r"[^\W_]+")


def words_of(name: str) -> tuple[str, ...]:
    plain = name.casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return tuple(_WORD.findall(plain.replace("'", "").replace("\u2019", "").replace("defence", "defense")))


def _key(words: Iterable[str]) -> str:
    return " ".join(sorted(words))


def _singulars(word: str) -> list[str]:
    return [word, *(word.removesuffix(plural) + one for plural, one in _ENDINGS if word.endswith(plural))]


class NameIndex:
    def __init__(self, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self._names = list(names)
        spellings = {**(aliases or {}), **{name: name for name in self._names}}
        worded = [(words_of(each), name) for each, name in spellings.items()]
        loose = {_key([word for word in words if word != "the"]): name for words, name in worded}
        self._by_key = loose | {_key(words): name for words, name in worded}

    def find(self, written: str) -> str | None:
        words = words_of(written)
        if len(words) > _MOST_WORDS:
            return None
        for kept in (words, [word for word in words if word not in ("the", "a", "an")]):
            for singular in product(*map(_singulars, kept)):
                if name := self._by_key.get(_key(singular)):
                    return name
        return None

    def near(self, written: str, most: int = 5) -> list[str]:
        """Names that are spelt much like it, and then those that share a word with it."""
        words = words_of(written[:200])
        spelt = {" ".join(words_of(name)): name for name in self._names} | self._by_key
        forms = (" ".join(words), _key(words), " ".join(words).removesuffix("s"))
        close = [spelt[key] for form in forms for key in get_close_matches(form, spelt, 3, 0.7)]
        wanted = {one for word in words if len(word) > 2 and word != "the" for one in _singulars(word)}
        sharing = [name for name in self._names if wanted & set(words_of(name))]
        return list(dict.fromkeys([*close, *sharing]))[:most]


def did_you_mean(names: Iterable[str]) -> str:
    quoted = [repr(name) for name in names]
    if not quoted:
        return ""
    return f"Did you mean {' or '.join(filter(None, (', '.join(quoted[:-1]), quoted[-1])))}?"
