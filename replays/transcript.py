"""A fight as it is written down, in a log or a store, before anything in it is believed."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import msgspec

from affray.engine.base.errors import RecordError
from affray.engine.base.terms import RULES_VERSION
from affray.replays.recipe import Recipe

Fact = dict[str, Any]  # an engine event as plain data

WIDTH = 8  # hexadecimal digits to a checksum
_ENCODER = msgspec.json.Encoder(order="sorted")


@dataclass(frozen=True)
class Transcript:
    id: UUID
    recipe: Recipe
    fight: int
    facts: Sequence[Fact]
    checksums: str | None  # the header's and then each event's; None in format 1, which had none
    # What is wrong with the record just after these facts, if it could not be read to its end.
    flaw: str | None = None

    def __post_init__(self) -> None:
        if self.checksums is not None and not re.fullmatch(f"(?:[0-9a-f]{{{WIDTH}}})+", self.checksums):
            raise RecordError("its checksums are damaged")

    def first_edit(self) -> int | None:
        """The first event that its checksum does not vouch for. 0 is the header."""
        if self.checksums is None:
            return None
        due = header_checksum(self.id, self.recipe, self.fight)
        due += chained(due, self.facts)
        differing = (n for n in range(0, len(due), WIDTH) if due[n : n + WIDTH] != self.checksums[n : n + WIDTH])
        return next((place // WIDTH for place in differing), None)

    @property
    def lost_its_checksums(self) -> bool:
        """Only format 1 had none, and it was not written under today's rules."""
        versions = self.recipe.versions
        return self.checksums is None and (versions.format > 1 or versions.rules == RULES_VERSION)

    @property
    def is_cut_short(self) -> bool:
        return self.checksums is not None and len(self.checksums) > WIDTH * (len(self.facts) + 1)


def canonical(data: object) -> bytes:
    """The same for any two ways of writing it. Unlike `==`, it tells 1 from true."""
    return _ENCODER.encode(data)


def header_checksum(identity: UUID, recipe: Recipe, fight: int) -> str:
    """Without the versions: a record of other rules is that, and not an edited one."""
    return f"{zlib.crc32(canonical([identity, fight, recipe.digest])):08x}"


def chained(checksums: str, facts: Iterable[Fact]) -> str:
    """The checksums of events that follow those with these checksums."""
    running, more = int(checksums[-WIDTH:], 16), []
    for fact in facts:
        running = zlib.crc32(_ENCODER.encode(fact), running)
        more.append(f"{running:08x}")
    return "".join(more)


def sealed(identity: UUID, recipe: Recipe, fight: int, facts: Sequence[Fact]) -> Transcript:
    """Of a fight that has just been played."""
    first = header_checksum(identity, recipe, fight)
    return Transcript(identity, recipe, fight, facts, first + chained(first, facts))
