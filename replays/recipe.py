"""What it takes to play a fight again, and the versions that every record carries."""

import sys
from collections.abc import Mapping
from functools import cache, cached_property
from hashlib import sha256
from itertools import pairwise
from typing import Annotated, Any
from uuid import UUID, uuid4, uuid5

import msgspec
from msgspec import Meta
from msgspec.structs import astuple

from affray.engine.base.dice import MOST_FIGHT, MOST_SEED, MOST_SIDES
from affray.engine.base.errors import RecordError
from affray.engine.base.terms import RULES_VERSION
from affray.engine.model.arena import Arena
from affray.engine.specs.setup import Setup
from affray.engine.specs.values import Frozen, Terse
from affray.engine.start import build_arena

# Raise this when the shape of a record changes, and add a step to `upcast`.
FORMAT_VERSION = 2

MANUAL = "manual"  # in place of an agent's name, for a team that was played by hand

_ID_SPACE = UUID("8d1f6c1e-6f0b-4f0e-9a55-0c5d6b7a2e41")
_SHORT_ID = 10

FightNumber = Annotated[int, Meta(ge=0, le=MOST_FIGHT)]
Seed = Annotated[int, Meta(ge=0, le=MOST_SEED)]
Rolls = tuple[Annotated[int, Meta(ge=1, le=MOST_SIDES)], ...]


class NewerFormatError(RecordError):
    pass


class Versions(Frozen, frozen=True):
    format: int
    rules: int
    agents: Mapping[str, str]  # by team, such as "basic/1"

    @classmethod
    def current(cls, agents: Mapping[str, str]) -> "Versions":
        return cls(FORMAT_VERSION, RULES_VERSION, agents)

    def require_current_rules(self, refused: str) -> None:
        if self.rules != RULES_VERSION:
            raise RecordError(
                f"{refused}: it was played under version {self.rules} of the rules and this Affray has version "
                f"{RULES_VERSION}, so it would be a different fight. Stored fights still replay."
            )


class Stretch(Frozen, frozen=True):
    """An earlier part of a forked fight, and what it was played with."""

    scenario: Setup
    seed: Seed
    fight: FightNumber
    dice: Rolls
    until: Annotated[int, Meta(ge=0)]  # its last event


class Fork(Frozen, frozen=True):
    parent: UUID
    past: Annotated[tuple[Stretch, ...], Meta(min_length=1)]  # more than one if the parent is a fork too

    def __post_init__(self) -> None:
        if any(earlier.until >= later.until for earlier, later in pairwise(self.past)):
            raise ValueError("the stretches of a fork are out of order")

    @property
    def at(self) -> int:
        """The last event that it shares with its parent."""
        return self.past[-1].until


class Recipe(Terse, frozen=True, dict=True):
    scenario: Setup
    seed: Seed
    versions: Versions
    dice: Rolls = ()  # made at a real table; the seed gives any that follow
    fork: Fork | None = None

    def stretches(self, fight: int) -> list[Stretch]:
        """All of the fight, in order."""
        return [
            *(self.fork.past if self.fork else ()),
            Stretch(self.scenario, self.seed, fight, self.dice, sys.maxsize),
        ]

    @cached_property
    def arenas(self) -> list[Arena]:
        """One for each stretch."""
        return [build_arena(each.scenario) for each in self.stretches(0)]

    @property
    def has_table_dice(self) -> bool:
        return any(each.dice for each in self.stretches(0))

    @property
    def is_repeatable(self) -> bool:
        """False when a person or a user's own code made choices, which no record can make again."""
        return not any(agent.startswith(("custom/", MANUAL)) for agent in self.versions.agents.values())

    @cached_property
    def digest(self) -> str:
        """Of all but the versions, however it was written down."""
        essence = _essence([self.scenario, self.seed, self.dice, self.fork])
        return sha256(msgspec.json.encode(essence, order="sorted")).hexdigest()

    def id_for(self, *detail: object) -> UUID:
        """The same play always has the same id, so that storing it twice keeps one copy."""
        return uuid5(
            _ID_SPACE, msgspec.json.encode(_essence([self.digest, self.versions, *detail]), order="sorted").decode()
        )

    def fight_id(self, fight: int) -> UUID:
        return self.id_for(fight) if self.is_repeatable else uuid4()


def _essence(value: Any) -> Any:
    """Without any field that is at its default, so that a field may be added.

    msgspec's own `omit_defaults` goes by identity, and so varies with where a string came from.
    """
    if isinstance(value, list | tuple):
        return [_essence(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return value
    kind: Any = type(value)
    fields = zip(_defaults(kind), astuple(value), strict=True)
    return {name: _essence(own) for (name, usual), own in fields if own != usual}


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [
        (each.name, each.default if each.default_factory is msgspec.NODEFAULT else each.default_factory())
        for each in msgspec.structs.fields(kind)
    ]


def short_id(full: UUID) -> str:
    return full.hex[:_SHORT_ID]


def require_known_format(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise RecordError(f"{version!r} is not a format version")
    if version > FORMAT_VERSION:
        raise NewerFormatError(
            f"this was written in format {version} by a newer Affray, and this one reads up to format "
            f"{FORMAT_VERSION}. Upgrade Affray to open it."
        )
