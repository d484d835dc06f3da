"""Which picks a character has, and when."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from affray.scenarios.characters.advancement import Career
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, GENRE_TIERS, Offer, core, offers_of
from affray.scenarios.characters.cypher_2026.picks import Pick
from affray.scenarios.characters.cypher_2026.sentence import SUPERHEROES, Sentence
from affray.scenarios.characters.cypher_2026.superheroes import prodigy_shifts
from affray.scenarios.characters.request import Request, named_choice
from affray.scenarios.characters.shelves import Data

GENRE_EVERY = 3  # tiers
_FIRST_PICKS = 2


@dataclass(frozen=True)
class Schedule:
    sentence: Sentence
    kind: Data
    request: Request

    def picks(self, career: Career) -> Iterator[Pick]:
        for tier in range(1, career.tier + 1):
            yield from self._first_picks() if tier == 1 else (self._of(focus, tier) for focus in self.foci())
            if (tier == 1 or tier % GENRE_EVERY == 0) and (pick := self._of_the_genre(tier)).offers:
                yield pick
            for sort, written in career.wanted_at(tier):
                if sort in ("focus", "genre"):
                    yield self.bought(sort, written, tier)

    def foci(self) -> list[str]:
        first, written, node = self.sentence.focus, self.request.second_focus, self.request.at("second_focus")
        has_two = first is not None and self._from_its_type("second_focus")
        if written is not None and not has_two:
            raise node.error(f"a second focus needs a first, and an ability that allows it. {self.sentence} has not.")
        if first is None or not has_two:
            return [first] if first else []
        usual = next(each for each in core()["usual foci"][self.kind["favoured"][0]] if each != first)
        if (second := CATALOG.find("foci", written or usual, node)) == first:
            raise node.error(f"{first} is the character's first focus already.")
        return [first, second]

    def bought(self, sort: str, written: str | None, tier: int) -> Pick:
        node = self.request.at("advances")
        if sort == "genre" and tier < GENRE_EVERY:
            raise node.error(f"an advance can buy an ability of the genre from tier {GENRE_EVERY}, and not at {tier}.")
        sources = [self._of_the_genre(tier)] if sort == "genre" else [self._of(focus, tier) for focus in self.foci()]
        offers = tuple(each for pick in sources for each in pick.offers)
        if not offers:
            raise node.error(f"{self.sentence} has no {sort} abilities for an advance to buy.")
        name, choice = named_choice(written or "")
        wish = (CATALOG.find("abilities", name, node), choice) if written else None
        return replace(sources[0], offers=offers, is_bought=True, wish=wish)

    def _from_its_type(self, key: str) -> int:
        return max((CATALOG.raw_ability(name).get(key, 0) for name in self.kind["abilities"]), default=0)

    def _first_picks(self) -> Iterator[Pick]:
        first = [self._of(focus, 1) for focus in self.foci() for _ in range(_FIRST_PICKS)]
        if first and (shifts := min(_FIRST_PICKS, prodigy_shifts(self.request))):
            # It gives up a pick for each shift, and gains one ability of so many tiers more, whatever that needs.
            offers = self._of(first[0].source, 1 + shifts).offers
            first[:shifts] = [replace(first[0], offers=tuple(Offer(each.entry, each.tier) for each in offers))]
        yield from first
        if first and (tier := self._from_its_type("early_focus_ability")):
            yield replace(self._of(first[0].source, tier), tier=1)
        species = self.sentence.species
        if species and (tier := CATALOG.section("species")[species].get("any_focus_ability", 0)):
            offers = tuple(each for focus in CATALOG.section("foci") for each in offers_of(focus) if each.tier <= tier)
            yield Pick(1, species, offers, is_of_a_focus=False)

    def _of(self, focus: str, tier: int) -> Pick:
        """An ability of the type that may be taken again can take the place of the focus's."""
        is_super = self.sentence.genre == SUPERHEROES
        own = [each for each in offers_of(focus) if each.tier <= tier and (is_super or not each.is_superheroic)]
        again = [Offer(name, 0) for name in self.kind["abilities"] if CATALOG.raw_ability(name).get("repeats")]
        return Pick(tier, focus, (*again, *own))

    def _of_the_genre(self, tier: int) -> Pick:
        """Ruling: from the sixth tier, it may be of either list."""
        genre = CATALOG.section("genres")[self.sentence.genre]
        lists = [key for key, least in GENRE_TIERS.items() if least <= tier and (least == 1) == (tier == 1)]
        offers = tuple(Offer(name, GENRE_TIERS[key]) for key in lists for name in genre.get(key, ()))
        return Pick(tier, self.sentence.genre, offers, is_of_a_focus=False)
