"""The `Day` aggregate: it links the stored fights of one day, in order."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid4

from eventsourcing.domain import Aggregate

from affray.engine.specs.itinerary import Itinerary
from affray.replays.recipe import FightNumber, Recipe


class Day(Aggregate):
    class Recorded(Aggregate.Created):
        recipe: Recipe  # of its last fight
        itinerary: Itinerary
        number: FightNumber
        fights: tuple[UUID, ...]
        story: Mapping[str, Any]
        parent: UUID | None  # the day that it was forked from

    def __init__(
        self,
        recipe: Recipe,
        itinerary: Itinerary,
        number: int,
        fights: tuple[UUID, ...],
        story: Mapping[str, Any],
        parent: UUID | None,
    ) -> None:
        self.recipe = recipe
        self.itinerary = itinerary
        self.number = number
        self.fights = fights
        self.story = story
        self.parent = parent

    @classmethod
    def record(
        cls,
        itinerary: Itinerary,
        number: int,
        recipe: Recipe,
        ids: tuple[UUID, ...],
        story: Mapping[str, Any],
        parent: UUID | None,
    ) -> "Day":
        chosen = recipe.id_for("day", itinerary, ids) if recipe.is_repeatable else uuid4()
        fields = {"recipe": recipe, "itinerary": itinerary, "number": number, "fights": ids, "story": story}
        return cls._create(cls.Recorded, id=chosen, **fields, parent=parent)
