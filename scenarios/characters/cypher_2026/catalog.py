"""The lists of the 2026 edition."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from affray.scenarios.characters.catalog import DATA, EARLIER, Catalog, Section
from affray.scenarios.characters.grants import as_list
from affray.scenarios.characters.shelves import VERSION, Data, Shelf, plain_name
from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.nodes import Node

GENRE_TIERS = {"origin": 1, "mid": 3, "high": 6}
_MANIFEST_LEVEL, _OTHER_LEVEL = 6, 4
_VERSION_BUT_OF_A_COPY = re.compile(rf"(like: [^,}}\n]+)|{VERSION.pattern}")


@dataclass(frozen=True)
class Offer:
    """An ability where a focus or a genre offers it."""

    entry: str  # with any suffix
    tier: int
    needs_any: tuple[str, ...] = ()
    needs_all: tuple[str, ...] = ()
    is_superheroic: bool = False

    @cached_property
    def name(self) -> str:
        return plain_name(self.entry)

    def is_open_to(self, held: frozenset[str]) -> bool:
        return held.issuperset(self.needs_all) and not (self.needs_any and held.isdisjoint(self.needs_any))


class _Abilities(Shelf):
    def _parse(self, text: str) -> Data:
        return super()._parse(_VERSION_BUT_OF_A_COPY.sub(r"\1", text))


class _Cyphers(Shelf):
    def _parse(self, text: str) -> Data:
        """With `kind` and `power` left free for the keys of an attack."""
        own = super()._parse(text)
        if kind := own.pop("kind", None):
            level = _MANIFEST_LEVEL if kind == "manifest" else _OTHER_LEVEL
            own |= {"cypher_kind": kind, "usual_level": level, "subtle": kind != "manifest"}
        if "power" in own:
            own["bands"] = as_list(own.pop("power"))
        use = own.pop("use", {})
        return {**own, **use}


class Catalog2026(Catalog):
    folder = DATA / "cypher-2026"
    flags = " --rules cypher-2026"
    lacks = ("flavors",)

    def _read(self, name: Section) -> Mapping[str, Data]:
        if name == "artifacts":
            return EARLIER.section(name)  # the edition has rules for them, and no list
        shelf = {"abilities": _Abilities, "cyphers": _Cyphers}.get(name)
        return super()._read(name) if shelf is None else shelf(self.folder / name)

    def find(self, name: Section, written: str, node: Node) -> str:
        is_an_entry = name == "abilities" and written in self.section(name)
        return written if is_an_entry else super().find(name, written, node)

    @cached_property
    def tiers(self) -> dict[str, int]:
        return {plain_name(entry): tier for entry, tier, _ in sorted(self.offerings(), key=lambda each: -each[1])}

    def offerings(self) -> Iterator[tuple[str, int, str]]:
        """Each entry, with a tier at which it is offered and what offers it there."""
        for name, kind in self.section("types").items():
            yield from ((each, 1, name) for each in kind["abilities"])
        for focus in self.section("foci"):
            yield from ((each.entry, each.tier, focus) for each in offers_of(focus))
        for name, genre in self.section("genres").items():
            yield from ((each, tier, name) for key, tier in GENRE_TIERS.items() for each in genre.get(key, ()))

    def raw_ability(self, name: str) -> Data:
        """A name with no suffix stands for the first that has it."""
        first = f"{name}-v1"
        return super().raw_ability(first if first in self.section("abilities") else name)

    def entries(self) -> list[str]:
        every = dict.fromkeys(entry for entry, _, _ in self.offerings())
        shared = {plain_name(entry) for entry in every if entry != plain_name(entry)}
        return [f"{entry}-v1" if entry in shared else entry for entry in every]

    def title_of(self, entry: str) -> str:
        """One that shares its name is told apart by the first that offers it."""
        if (name := plain_name(entry)) == entry:
            return name
        return f"{name} ({next(by for each, _, by in self.offerings() if each == entry.removesuffix('-v1'))})"

    def abilities_of(self, focus: str) -> list[str]:
        return [each.entry for each in offers_of(focus)]

    def with_the_item(self, kind: Section, written: str) -> Catalog:
        """A GM's old cyphers still serve."""
        return EARLIER if not self.index(kind).find(written) and EARLIER.index(kind).find(written) else self


CATALOG = Catalog2026()


@cache
def core() -> dict[str, Any]:
    entries: dict[str, Any] = read_shipped(CATALOG.folder / "core.yaml")
    return entries


@cache
def offers_of(focus: str) -> list[Offer]:
    by_tier: dict[Any, Any] = CATALOG.section("foci")[focus]
    offers = [Offer(entry, 1) for entry in by_tier[1]]
    for tier in range(2, 7):
        for entry, needs in by_tier[tier].items():
            one_of, also = (needs["any"], (needs["and"],)) if isinstance(needs, dict) else (needs, ())
            offers.append(Offer(entry, tier, tuple(one_of), also, entry in by_tier.get("superheroic", ())))
    return offers
