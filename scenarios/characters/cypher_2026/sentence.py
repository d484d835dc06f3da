"""Who a character is: "Jovial Dwarf Barbarian who Never Says Die", in its genre."""

from dataclasses import dataclass

from affray.scenarios.characters.catalog import Section
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, core
from affray.scenarios.characters.request import Request, parts_of
from affray.scenarios.characters.shelves import Data
from affray.scenarios.document.names import did_you_mean
from affray.scenarios.document.nodes import Node

REAL_WORLD, SUPERHEROES = "real world", "superheroes"
_MOST_WORDS = 2  # of a type's, descriptor's or species' name


@dataclass(frozen=True)
class Sentence:
    descriptors: tuple[str, ...]
    species: str | None
    noun: str  # its type, or its profession
    focus: str | None
    genre: str
    has_a_type: bool = True

    def __str__(self) -> str:
        return " ".join(filter(None, (*self.descriptors, self.species, self.noun, self.focus and f"who {self.focus}")))

    @property
    def kind(self) -> Data:
        return CATALOG.section("types")[self.noun] if self.has_a_type else core()["profession"]


def read_sentence(request: Request) -> Sentence:
    """All but the type may be left out. In the real world, a profession stands in its place."""
    node = request.at("character")
    words, written_focus = parts_of(request.character, node)
    focus = written_focus and CATALOG.find("foci", written_focus, node)
    genre = CATALOG.index("genres").find((request.genre or "").replace(" and ", " "))
    kind, before = type_ending(words)
    if genre == REAL_WORLD and not focus and kind not in CATALOG.section("genres")[REAL_WORLD]["types"]:
        descriptors, species, _ = _adjectives(words[:-1])
        return _checked(Sentence(descriptors, species, profession_in(words), None, genre, has_a_type=False), node)
    if kind is None:
        advice = "A real-world character has a profession and no focus, and needs 'genre: real world'."
        guess = did_you_mean(CATALOG.index("types").near(words[-1], 3))
        raise node.error(
            f"there is no type {words[-1][:80]!r}.",
            guess or f"`affray character --list types{CATALOG.flags}` shows them all. {advice}",
        )
    descriptors, species, rest = _adjectives(before)
    if rest:
        near = [name for shelf in ("descriptors", "species") for name in CATALOG.index(shelf).near(rest[0], 2)]
        raise node.error(
            f"there is no descriptor or species {rest[0][:80]!r}.",
            did_you_mean(near) or f"`affray character --list descriptors{CATALOG.flags}` shows the descriptors.",
        )
    usual = SUPERHEROES if request.rank else CATALOG.section("types")[kind]["genres"][0]
    return _checked(Sentence(descriptors, species, kind, focus, genre or usual), node)


def type_ending(words: list[str]) -> tuple[str | None, list[str]]:
    """The longest name of a type that the words end in, and the words before it."""
    for size in (_MOST_WORDS + 1, _MOST_WORDS, 1):  # "two weapon fighter" is three
        if size <= len(words) and (kind := CATALOG.index("types").find(" ".join(words[-size:]))):
            return kind, words[:-size]
    return None, words


def profession_in(words: list[str]) -> str:
    profession = " ".join([*_adjectives(words[:-1])[2], words[-1]])
    return profession[0].upper() + profession[1:]


def _adjectives(words: list[str]) -> tuple[tuple[str, ...], str | None, list[str]]:
    """The descriptors and the species that the words begin with, and the words that are left."""
    descriptors: list[str] = []
    species = None
    words = [word for word in words if word.casefold() not in ("and", "&")]
    while words:
        if found := _opening("descriptors", words):
            descriptors.append(found[0])
        elif species is None and (found := _opening("species", words)):
            species = found[0]
        else:
            break
        words = found[1]
    return tuple(descriptors), species, words


def _opening(shelf: Section, words: list[str]) -> tuple[str, list[str]] | None:
    for size in (_MOST_WORDS, 1):
        if name := CATALOG.index(shelf).find(" ".join(words[:size])):
            return name, words[size:]
    return None


def _checked(sentence: Sentence, node: Node) -> Sentence:
    with_two = [name for name, raw in CATALOG.section("species").items() if raw.get("second_descriptor")]
    count = len(sentence.descriptors)
    if count > 1 + (sentence.species in with_two) or len(set(sentence.descriptors)) < count:
        raise node.error(f"a character has one descriptor, or two different ones if it is a {' or '.join(with_two)}.")
    return sentence
