"""The abilities that a character picks from its focus and its genre, where each may need others before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from affray.scenarios.characters import picks
from affray.scenarios.characters.cypher_2026.catalog import CATALOG, Offer
from affray.scenarios.characters.cypher_2026.taste import worth_to
from affray.scenarios.characters.draft import SheetDraft
from affray.scenarios.characters.holdings import Held
from affray.scenarios.document.nodes import Node

Wish = tuple[str, str | None]  # an ability, with any choice of its own


@dataclass(frozen=True, eq=False)
class Pick:
    """One ability to be had, from these `offers`."""

    tier: int
    source: str
    offers: tuple[Offer, ...]
    is_of_a_focus: bool = True
    is_bought: bool = False
    wish: Wish | None = None  # what an advance names


class Picker:
    """Makes a character's picks in their order, so that each of the user's wishes comes after what it needs."""

    def __init__(self, ahead: Sequence[Pick], preferred: list[str], spoken_for: set[str]) -> None:
        self.ahead = list(ahead)
        self.wishes: list[Wish] = []
        self.preferred = preferred
        self.spoken_for = spoken_for | {each.wish[0] for each in ahead if each.wish}
        self.fits = cache(self._fits)

    def promise(self, wishes: Sequence[Wish], held: frozenset[str], node: Node, advances: Node) -> None:
        """Or refuse the first for which there is no room."""
        for place, pick in enumerate(self.ahead, 1):
            if pick.wish and not self.fits(tuple(self.ahead[:place]), held, ()):
                raise _refusal(pick.wish[0], [pick], advances)
        for wish in wishes:
            self.wishes.append(wish)
            if not self.fits(tuple(self.ahead), held, self._names()):
                raise _refusal(wish[0], self.ahead, node, self._names()[:-1])

    def _names(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.wishes)

    def _fits(self, ahead: tuple[Pick, ...], held: frozenset[str], wished: tuple[str, ...]) -> bool:
        """Whether these picks can be made so that they bring all that is wished for."""
        named = [each.wish[0] for each in ahead if each.wish]
        if not wished and not named:
            return True
        if len(wished) > len(ahead) - len(named):
            return False
        first, rest = ahead[0], ahead[1:]
        of_use = {first.wish[0]} if first.wish else _with_what_they_need({*wished, *named}, ahead)
        names = [
            each.name
            for each in first.offers
            if each.name in of_use and each.is_open_to(held)
            if first.wish or each.name in wished or not (each.name in held or each.name in named)
        ]
        if not names:
            return not first.wish and self.fits(rest, held, wished)
        return any(self.fits(rest, held | {name}, wished if first.wish else _less(wished, name)) for name in names)

    def take(self, draft: SheetDraft, pick: Pick, node: Node, *, for_fighting: bool, to_come: set[str]) -> Held | None:
        """None when nothing is left that the pick offers. The abilities `to_come` count as held."""
        self.ahead = [each for each in self.ahead if each is not pick]
        held = frozenset({each.name for each in draft.held if each.is_ability} | to_come)
        offers = {each.name: each for each in pick.offers if each.is_open_to(held)}
        if pick.wish:
            return picks.hold(draft, offers[pick.wish[0]].entry, pick.wish[1], node)

        def leaves_room(name: str) -> bool:
            return self.fits(tuple(self.ahead), held | {name}, _less(self._names(), name))

        if wish := next((each for each in self.wishes if each[0] in offers and leaves_room(each[0])), None):
            self.wishes.remove(wish)
            return picks.hold(draft, offers[wish[0]].entry, wish[1], node)
        taken = {*self.spoken_for, *to_come, *self._names()}
        free = {name: each for name, each in offers.items() if picks.objection_to(draft, each.entry) is None}
        ranked = list(self._ranked(draft, pick, free, for_fighting))
        # What a wish needs is taken even if it was to come in another way.
        for name in sorted(ranked, key=lambda name: name in taken):
            if leaves_room(name) and (name not in taken or not self.fits(tuple(self.ahead), held, self._names())):
                return picks.hold(draft, free[name].entry, None, node)
        if not self.fits(tuple(self.ahead), held, self._names()):
            raise node.error(f"this character cannot take what {' and '.join(self._names()) or 'an advance'} needs.")
        return None

    def _ranked(self, draft: SheetDraft, pick: Pick, free: dict[str, Offer], for_fighting: bool) -> Iterator[str]:
        yield from (name for name in picks.still_wanted(draft, self.preferred) if name in free)
        attacks, later = draft.plain_attacks(), [each for pick in self.ahead for each in pick.offers]

        def merit(offer: Offer) -> tuple[bool, float]:
            """With a part of the worth of the best that it opens."""
            opened = [
                CATALOG.raw_ability(each.entry).get("worth", 0) + 2
                for each in later
                if offer.name in each.needs_any and not any(map(draft.has, (each.name, *each.needs_any)))
            ]
            is_peaceful = not CATALOG.raw_ability(offer.entry)
            own = worth_to(draft, offer.entry, attacks, is_of_a_focus=pick.is_of_a_focus)
            return is_peaceful and not for_fighting, own + offer.tier / 2 + max(opened, default=0) / 3

        yield from (each.name for each in sorted(free.values(), key=merit, reverse=True))


def _less(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return names[: names.index(name)] + names[names.index(name) + 1 :] if name in names else names


def _with_what_they_need(names: set[str], ahead: Sequence[Pick]) -> set[str]:
    offers = [each for pick in ahead for each in pick.offers if each.name in names]
    more = names.union(*(each.needs_any + each.needs_all for each in offers))
    return names if more == names else _with_what_they_need(more, ahead)


def _refusal(name: str, among: Sequence[Pick], node: Node, rivals: Sequence[str] = ()) -> Exception:
    offer = next((each for pick in among for each in pick.offers if each.name == name), None)
    if offer is None:
        sources = " or ".join(dict.fromkeys(each.source for each in among)) or "this character"
        places = {(source, tier) for entry, tier, source in CATALOG.offerings() if Offer(entry, tier).name == name}
        return node.error(
            f"{name} is not on offer from {sources} up to tier {max((each.tier for each in among), default=1)}.",
            f"It comes with {', '.join(f'{source} at tier {tier}' for source, tier in sorted(places)[:4])}"
            f"{', for a superhero' if _is_superheroic(name, among) else ''}. The GM may give it under 'granted'.",
        )
    needs = ", and ".join(filter(None, (" or ".join(offer.needs_any), *offer.needs_all)))
    beside = f" beside {', '.join(rivals)}" if rivals else ""
    return node.error(
        f"the character's picks leave no room for {name}{beside}." + (f" It needs {needs} first." if needs else ""),
        "The advances 'focus' and 'genre' each buy one more pick.",
    )


def _is_superheroic(name: str, among: Sequence[Pick]) -> bool:
    foci = {each.source for each in among if each.source in CATALOG.section("foci")}
    return any(name in CATALOG.section("foci")[focus].get("superheroic", ()) for focus in foci)
