"""The `Batch` aggregate: the recipe from which any of its fights can be rebuilt, and what it found."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid4

from eventsourcing.domain import Aggregate

from affray.engine.setup import Frozen
from affray.replays.recipe import FightNumber, Recipe


class Notable(Frozen, frozen=True):
    fight: FightNumber
    id: UUID | None  # None when the fight itself was not kept


class Batch(Aggregate):
    class Recorded(Aggregate.Created):
        recipe: Recipe
        fights: int
        notable: Mapping[str, Notable]
        result: Mapping[str, Any]

    def __init__(self, recipe: Recipe, fights: int, notable: Mapping[str, Notable], result: Mapping[str, Any]) -> None:
        self.recipe = recipe
        self.fights = fights
        self.notable = notable
        self.result = result

    @classmethod
    def record(
        cls, batch_id: UUID, recipe: Recipe, fights: int, notable: Mapping[str, Notable], result: Mapping[str, Any]
    ) -> "Batch":
        return cls._create(cls.Recorded, id=batch_id, recipe=recipe, fights=fights, notable=notable, result=result)


def batch_id(recipe: Recipe, fights: int, keep: str) -> UUID:
    return recipe.id_for("batch", fights, keep) if recipe.is_repeatable else uuid4()
