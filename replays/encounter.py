"""The `Encounter` aggregate: one fight, whose state is only ever a fold of its events."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast
from uuid import UUID, uuid4

from eventsourcing.domain import Aggregate

from affray.engine import events as engine
from affray.engine.actions import Choice
from affray.engine.codec import Codec, malformed
from affray.engine.errors import AffrayError, IllegalActionError, RecordError
from affray.engine.questions import Agent, Question
from affray.engine.resume import resume
from affray.engine.start import build_arena
from affray.engine.state import State
from affray.engine.terms import NONE
from affray.replays.recipe import FightNumber, Recipe, Versions

Fact = dict[str, Any]  # an engine event as plain data


class Encounter(Aggregate):
    class Opened(Aggregate.Created):
        recipe: Recipe
        fight: FightNumber

    class Played(Aggregate.Event):
        """A turn, or as much of one as came before the next question."""

        versions: Versions
        facts: tuple[Fact, ...]

        def apply(self, aggregate: Any) -> None:
            aggregate._fold(self.facts)

    def __init__(self, recipe: Recipe, fight: int) -> None:
        self.recipe = recipe
        self.fight = fight
        arena = build_arena(recipe.scenario)
        self._codec = Codec(arena)
        self._state = State(arena)
        self._turn_start = self._state.copy()
        self._events: list[engine.Event] = []

    @classmethod
    def blank(cls, recipe: Recipe, fight: int, known_id: UUID | None = None) -> "Encounter":
        """An encounter in which nothing has happened yet."""
        chosen = known_id or (recipe.id_for(fight) if recipe.is_repeatable else uuid4())
        return cls._create(cls.Opened, id=chosen, recipe=recipe, fight=fight)

    # Commands. Each plays on a copy first, so one that is refused changes nothing.

    def act(self, choice: Choice) -> None:
        """Answer the open question, and play on to the next."""
        if problem := malformed(choice):
            raise IllegalActionError(problem)
        self._record(self._play_on(choice, None)[0])

    def advance(self, agents: Sequence[Agent | None] | None = None) -> None:
        """Let the agents, one a team, play until the end or until a team without one is asked."""
        self._record(self._play_on(None, agents)[0])

    def append(self, facts: Iterable[Fact]) -> None:
        """Take in events that were recorded elsewhere, on trust."""
        self.trigger_event(self.Played, versions=self.recipe.versions, facts=tuple(facts))

    def _play_on(
        self, choice: Choice | None, agents: Sequence[Agent | None] | None
    ) -> tuple[list[engine.Event], Question | None]:
        if self.is_over:
            if choice is not None:
                raise IllegalActionError("the fight is over")
            return [], None
        self.recipe.versions.require_current_rules("this fight cannot go on")
        seated: list[Agent | None] = list(agents) if agents else [None for _ in self.recipe.scenario.teams]
        this_turn = self._events[self._turn_start.events :]
        return resume(self._turn_start, this_turn, self.recipe.seed, self.fight, choice, seated)

    def _record(self, events: Sequence[engine.Event]) -> None:
        codec = self._codec.copy()
        turn: list[Fact] = []
        for event in events:
            if turn and isinstance(event, engine.TurnStarted):
                self.append(turn)
                turn = []
            turn.append(codec.encode(event))
        if turn:
            self.append(turn)

    def _fold(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if self.is_over:
                raise RecordError("an event follows the end of the fight")
            event = self._codec.decode(fact)
            if isinstance(event, engine.TurnStarted):
                self._turn_start = self._state.copy()
            self._state.fold(event)
            self._events.append(event)

    # Queries

    @property
    def question(self) -> Question | None:
        """What must be chosen next, or None when the fight is over."""
        return self._play_on(None, None)[1]

    @property
    def events(self) -> tuple[engine.Event, ...]:
        return tuple(self._events)

    @property
    def state(self) -> State:
        """A copy: changing it changes nothing."""
        return self._state.copy()

    @property
    def is_over(self) -> bool:
        return self._state.ending is not None

    @property
    def rounds(self) -> int:
        return cast(int, self._state.round)

    @property
    def winner(self) -> str | None:
        """The winning team's name; None for a draw or an unfinished fight."""
        return None if self._state.winner == NONE else self._state.arena.teams[self._state.winner]

    def state_at(self, number: int) -> State:
        """The state after this event. Events count from 1, so 0 is the state before any."""
        if not 0 <= number <= len(self._events):
            raise AffrayError(f"there is no event {number}: this fight has events 1 to {len(self._events)}.")
        state = State(self._state.arena)
        for event in self._events[:number]:
            state.fold(event)
        return state

    def facts(self) -> Iterator[Fact]:
        """The events as a log holds them."""
        codec = Codec(self._state.arena)
        return ({"n": number, **codec.encode(event)} for number, event in enumerate(self._events, 1))
