"""The types, descriptors, foci, flavors, abilities and items that characters are built from."""

from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal

from affray.scenarios.characters.shelves import Data, Shelf
from affray.scenarios.document.files import read_shipped
from affray.scenarios.document.names import NameIndex, did_you_mean
from affray.scenarios.document.nodes import Node

Section = Literal[
    "types", "descriptors", "species", "foci", "flavors", "genres", "abilities", "cyphers", "artifacts",
    "power shifts", "weapons",
]  # fmt: skip

DATA = Path(__file__).with_name("data")
_NOUNS = {"foci": "focus", "abilities": "ability", "species": "species"}


class Catalog:
    """The earlier edition's, and so what another edition's leaves alone."""

    folder: ClassVar[Path] = DATA
    flags: ClassVar[str] = ""  # those that a command needs to show it
    lacks: ClassVar[tuple[Section, ...]] = ("species", "genres")

    def __init__(self) -> None:
        self.section = cache(self._read)
        self.index = cache(self._index)

    def _read(self, name: Section) -> Mapping[str, Data]:
        """An entry with nothing in it has no bearing on a fight."""
        if (self.folder / name).is_dir():
            return Shelf(self.folder / name)
        return {key: value or {} for key, value in read_shipped(self.folder / f"{name.replace(' ', '-')}.yaml").items()}

    def _index(self, name: Section) -> NameIndex:
        return NameIndex(self.tiers if name == "abilities" else self.section(name))

    def find(self, name: Section, written: str, node: Node) -> str:
        if found := self.index(name).find(written):
            return found
        near = (
            did_you_mean(self.index(name).near(written, 3))
            or f"`affray character --list {name.replace(' ', '-')}{self.flags}` shows them all."
        )
        raise node.error(f"there is no {_NOUNS.get(name, name[:-1])} {written[:80]!r}.", near)

    @cached_property
    def tiers(self) -> dict[str, int]:
        """Of every ability. One that nothing offers may still be traded for, granted or named on an imported sheet."""
        unoffered = {name: tier for tier, names in read_shipped(DATA / "unoffered.yaml").items() for name in names}
        return offered_abilities() | unoffered

    def raw_ability(self, name: str) -> Data:
        return self.section("abilities").get(name, {"unmodelled": [""]})

    def entries(self) -> list[str]:
        """Those of the abilities, whether or not they have been written."""
        return list(self.tiers)

    def title_of(self, entry: str) -> str:
        return entry

    def abilities_of(self, focus: str) -> list[str]:
        return [name for tier in range(1, 7) for offer in focus_tier(focus, tier) for name in offer]

    def with_the_item(self, kind: Section, written: str) -> "Catalog":
        """The catalog in which to look for this cypher or artifact."""
        return self


EARLIER = Catalog()
section, index, find, raw_ability = EARLIER.section, EARLIER.index, EARLIER.find, EARLIER.raw_ability


def every_ability() -> dict[str, int]:
    return EARLIER.tiers


def type_of(name: str) -> Data:
    """With whatever it draws from the type that it is `like`."""
    own = section("types")[name]
    return {**section("types")[own["like"]], **own} if "like" in own else own


def focus_tier(focus: str, tier: int) -> list[list[str]]:
    """What the focus grants at this tier: for each offer, the abilities to choose from."""
    by_tier: dict[Any, Any] = section("foci")[focus]
    return [[each] if isinstance(each, str) else each for each in by_tier.get(tier, ())]


def flavor_tier(flavor: str, tier: int) -> list[str]:
    by_tier: dict[Any, Any] = section("flavors")[flavor]
    return list(by_tier[tier])


@cache
def offered_abilities() -> dict[str, int]:
    """With the lowest tier at which a type, a flavor or a focus offers it."""
    tiers: dict[str, int] = {}
    for tier in range(6, 0, -1):
        tiers |= {name: tier for each in section("types").values() for name in each.get("abilities", {}).get(tier, ())}
        tiers |= {name: tier for flavor in section("flavors") for name in flavor_tier(flavor, tier)}
        tiers |= {name: tier for focus in section("foci") for offer in focus_tier(focus, tier) for name in offer}
    return tiers | {name: 1 for focus in section("foci").values() for name in focus.get("offers", ())}
