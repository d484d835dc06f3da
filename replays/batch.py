"""The `Batch` aggregate: the recipe from which any of its fights can be rebuilt, and what it found."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid4

from eventsourcing.domain import Aggregate

from affray.engine.specs.values import Frozen
from affray.replays.recipe import FightNumber, Recipe
from affray.replays.transcript import Fact


class Notable(Frozen, frozen=True):
    fight: FightNumber
    id: UUID | None  # None when the fight itself was not kept


class Batch(Aggregate):
    class Recorded(Aggregate.Created):
        recipe: Recipe
        fights: int
        notable: Mapping[str, Notable]
        result: Mapping[str, Any]
        kept: tuple[UUID, ...]  # every fight, in order, or none
        prefix: tuple[Fact, ...]  # for a fork, the events that all its fights begin with

    def __init__(
        self,
        recipe: Recipe,
        fights: int,
        notable: Mapping[str, Notable],
        result: Mapping[str, Any],
        kept: tuple[UUID, ...],
        prefix: tuple[Fact, ...],
    ) -> None:
        self.recipe = recipe
        self.fights = fights
        self.notable = notable
        self.result = result
        self.kept = kept
        self.prefix = prefix

    @classmethod
    def record(cls, batch_id: UUID, **fields: Any) -> "Batch":
        return cls._create(cls.Recorded, id=batch_id, **fields)

    @property
    def stored_fights(self) -> dict[int, UUID]:
        """By their numbers."""
        return dict(enumerate(self.kept)) | {each.fight: each.id for each in self.notable.values() if each.id}


def batch_id(recipe: Recipe, fights: int, keep: str) -> UUID:
    return recipe.id_for("batch", fights, keep) if recipe.is_repeatable else uuid4()
