"""What it takes to play a fight again, and the versions that every record carries."""

from collections.abc import Mapping
from typing import Annotated, Any
from uuid import UUID, uuid5

import msgspec
from msgspec import Meta

from affray.engine.dice import MOST_FIGHT, MOST_SEED
from affray.engine.errors import RecordError
from affray.engine.setup import Frozen, Setup
from affray.engine.terms import RULES_VERSION

# Raise this when the shape of a record changes, and go on reading the older shapes.
FORMAT_VERSION = 1

MANUAL = "manual"  # in place of an agent's name, for a team that was played by hand

_ID_SPACE = UUID("8d1f6c1e-6f0b-4f0e-9a55-0c5d6b7a2e41")
_SHORT_ID = 10

FightNumber = Annotated[int, Meta(ge=0, le=MOST_FIGHT)]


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


class Recipe(Frozen, frozen=True):
    scenario: Setup
    seed: Annotated[int, Meta(ge=0, le=MOST_SEED)]
    versions: Versions

    @property
    def is_repeatable(self) -> bool:
        """False when a person or a user's own code made choices, which no record can make again."""
        return not any(agent.startswith(("custom/", MANUAL)) for agent in self.versions.agents.values())

    def id_for(self, *detail: object) -> UUID:
        """The same play always has the same id, so that storing it twice keeps one copy."""
        return uuid5(_ID_SPACE, msgspec.json.encode([self, *detail], order="sorted").decode())


def short_id(full: UUID) -> str:
    return full.hex[:_SHORT_ID]


def require_known_format(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise RecordError(f"{version!r} is not a format version")
    if version > FORMAT_VERSION:
        raise RecordError(
            f"this was written in format {version} by a newer Affray, and this one reads up to format "
            f"{FORMAT_VERSION}. Upgrade Affray to open it."
        )
