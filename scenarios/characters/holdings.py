"""What a character holds, and what that comes to once its abilities have improved and replaced each other."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from affray.scenarios.characters.attacks import SheetAttack
from affray.scenarios.characters.catalog import EARLIER, Catalog
from affray.scenarios.characters.grants import Case, Grant, as_list, chosen, filled, in_two_sizes
from affray.scenarios.characters.improving import ALL, ANY_ONE, improved
from affray.scenarios.characters.shelves import Data, plain_name


@dataclass(frozen=True)
class Held:
    """An ability that the character has, or else its type, its descriptor or an item."""

    name: str
    raw: Data
    choice: str | None = None
    gained_at: int | None = None  # the tier, which an imported sheet does not give
    level: int | None = None  # of an item
    is_ability: bool = True
    is_artifact: bool = False
    entries: dict[tuple[int, int], Data] = field(default_factory=dict, compare=False, init=False)  # by Effort and level

    def __str__(self) -> str:
        name = self.name if self.level is None else f"{self.name} {self.level}"
        return name if self.choice is None else f"{name} ({self.choice})"


@dataclass
class Holdings:
    tier: int
    weapons: list[SheetAttack]
    effort: int = 1
    worn: str = "none"  # the weight of its armor
    shield: bool = False
    rank: int = 0  # of a superhero
    catalog: Catalog = EARLIER
    held: list[Held] = field(default_factory=list)
    _last: tuple[object, list[tuple[str, Grant]]] = field(default=(None, []), init=False)

    @property
    def armored(self) -> bool:
        return self.worn != "none"

    def has(self, name: str) -> bool:
        return self.times_held(name) > 0

    def times_held(self, name: str) -> int:
        name = plain_name(name)
        return sum(each.name == name and each.is_ability for each in self.held)

    def entry_of(self, held: Held) -> Data:
        """With its choice made and its sums worked out."""
        level = held.level or self.tier
        if held.is_artifact:
            level += sum(each.raw.get("artifact_levels", 0) for each in self.held)
        if (self.effort, level) not in held.entries:
            # A follower gains a level for each two tiers since it came.
            growth = max(0, self.tier - (held.gained_at or self.catalog.tiers.get(held.name, 1))) // 2
            efforts = {"effort": self.effort, "half_effort": (self.effort + 1) // 2}
            figures = {"tier": self.tier, "level": level, "growth": growth, "rank": self.rank, **efforts}
            entry = in_two_sizes(chosen(held.raw, held.choice), self.effort)
            held.entries[self.effort, level] = filled(entry, {**figures, "choice": held.choice or ""})
        return held.entries[self.effort, level]

    def grant_of(self, held: Held) -> Grant:
        """As it is by itself."""
        return msgspec.convert(self.entry_of(held), Grant)

    def grants(self) -> list[tuple[str, Grant]]:
        """All that apply, each with the name of what gives it."""
        now = (list(self.held), list(self.weapons), self.effort, self.worn, self.shield)
        if self._last[0] != now:
            entries = self._improved_entries()
            self._last = now, [(held.name, part) for held, entry in entries for part in self._parts(entry)]
        return self._last[1]

    def _improved_entries(self) -> list[tuple[Held, Data]]:
        replaced = {name for held in self.held for part in self._parts(self.entry_of(held)) for name in part.replaces}
        entries = [(held, self.entry_of(held)) for held in self.held if not (held.is_ability and held.name in replaced)]
        for change in [each for _, entry in entries for part in self._parts(entry) for each in part.improves]:
            names = as_list(change.ability)
            for place, (held, entry) in enumerate(entries):
                if held.name in names or (held.is_ability and change.ability in (ANY_ONE, ALL)):
                    entries[place] = held, improved(entry, change)
                    if change.ability == ANY_ONE and entries[place][1] != entry:
                        break
        return entries

    def _parts(self, entry: Data) -> Iterator[Grant]:
        return self.parts_of(msgspec.convert(entry, Grant))

    def parts_of(self, grant: Grant) -> Iterator[Grant]:
        """Itself, and whatever it has for a character such as this."""
        yield grant
        for_gear = (grant.if_armored if self.armored else grant.if_unarmored, grant.if_shield if self.shield else None)
        for part in (*filter(None, for_gear), *(case.then for case in grant.cases if self._fits(case))):
            yield from self.parts_of(part)

    def lacks_the_weapons_for(self, grant: Grant) -> bool:
        """Whether all that it does depends on weapons that the character does not have."""
        needs_weapons = any(case.wields or case.carries or case.carries_two for case in grant.cases)
        does_more = bool(grant.sheet or grant.moves or grant.bonuses or grant.skills or grant.pools or grant.weapons)
        return needs_weapons and not does_more and not any(map(self._fits, grant.cases))

    def _fits(self, case: Case) -> bool:
        return (
            (not case.has or any(map(self.has, as_list(case.has))))
            and not any(map(self.has, as_list(case.lacks)))
            and (not case.wears or self.worn in as_list(case.wears))
            and (not case.wields or any(each.matches(case.wields) for each in self.weapons[:1]))
            and (not case.carries or any(each.matches(case.carries) for each in self.weapons))
            and (not case.carries_two or sum(each.matches(case.carries_two) for each in self.weapons) > 1)
        )
