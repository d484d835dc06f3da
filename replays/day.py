"""The `Day` aggregate: it links the stored fights of one day, in order."""

from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid4

from eventsourcing.domain import Aggregate

from affray.engine.itinerary import Itinerary
from affray.replays.encounter import Encounter
from affray.replays.recipe import FightNumber, Recipe


class Day(Aggregate):
    class Recorded(Aggregate.Created):
        recipe: Recipe  # of its first fight
        itinerary: Itinerary
        number: FightNumber
        fights: tuple[UUID, ...]
        story: Mapping[str, Any]

    def __init__(
        self, recipe: Recipe, itinerary: Itinerary, number: int, fights: tuple[UUID, ...], story: Mapping[str, Any]
    ) -> None:
        self.recipe = recipe
        self.itinerary = itinerary
        self.number = number
        self.fights = fights
        self.story = story

    @classmethod
    def record(cls, itinerary: Itinerary, number: int, fights: Sequence[Encounter], story: Mapping[str, Any]) -> "Day":
        recipe, ids = fights[0].recipe, tuple(each.id for each in fights)
        chosen = recipe.id_for("day", itinerary, ids) if recipe.is_repeatable else uuid4()
        return cls._create(
            cls.Recorded, id=chosen, recipe=recipe, itinerary=itinerary, number=number, fights=ids, story=story
        )
