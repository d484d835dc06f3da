"""The `Encounter` aggregate: one fight, whose state is only ever a fold of its events."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from typing import Any, cast
from uuid import UUID

from eventsourcing.domain import Aggregate

from affray.engine.base.dice import dice_for
from affray.engine.base.errors import AffrayError, IllegalActionError, RecordError
from affray.engine.base.terms import NONE
from affray.engine.core.questions import Agent, Question
from affray.engine.events.actions import Choice
from affray.engine.events.codec import EVENT_TYPES, Codec, malformed
from affray.engine.events.event import Event as EngineEvent
from affray.engine.events.event import fold
from affray.engine.events.plain_events import RoundStarted
from affray.engine.model.state import State
from affray.engine.model.transplant import transplanted
from affray.engine.resume import resume
from affray.replays.recipe import FightNumber, Recipe, Versions
from affray.replays.transcript import WIDTH, Fact, Transcript, chained, header_checksum
from affray.replays.turns import TURN_STARTS

_TURN_TYPES = [name for name, kind in EVENT_TYPES.items() if kind in TURN_STARTS]


class Encounter(Aggregate):
    class Opened(Aggregate.Created):
        recipe: Recipe
        fight: FightNumber
        checksum: str | None

    class Played(Aggregate.Event):
        """A round, as much of one as came before the next question, or a whole fight."""

        versions: Versions
        facts: tuple[Fact, ...]
        checksums: str

        def apply(self, aggregate: Any) -> None:
            aggregate._fold(self.facts, self.checksums)

    def __init__(self, recipe: Recipe, fight: int, checksum: str | None) -> None:
        self.recipe = recipe
        self.fight = fight
        self._checksums = checksum
        stretches, arenas = recipe.stretches(fight), recipe.arenas
        self._first_arena = arenas[0]
        # In a fork, by the number of events after which each takes over.
        self._later_arenas = {each.until: arena for each, arena in zip(stretches, arenas[1:], strict=False)}
        self._codec = Codec(arenas[0])
        self._state = State(arenas[0])
        self._turn_start = self._state.copy()
        self._first_draw = 0
        self._events: list[EngineEvent] = []
        self._facts: list[Fact] = []
        self._cross_any_fork()

    @classmethod
    def blank(cls, recipe: Recipe, fight: int) -> "Encounter":
        """An encounter in which nothing has happened yet."""
        identity = recipe.fight_id(fight)
        checksum = header_checksum(identity, recipe, fight)
        return cls._create(cls.Opened, id=identity, recipe=recipe, fight=fight, checksum=checksum)

    @classmethod
    def opening(cls, written: Transcript) -> "Encounter":
        """The start of one that was recorded elsewhere, to `append` its facts to."""
        checksum = written.checksums and written.checksums[:WIDTH]
        return cls._create(cls.Opened, id=written.id, recipe=written.recipe, fight=written.fight, checksum=checksum)

    @classmethod
    def written_as(cls, written: Transcript) -> "Encounter":
        encounter = cls.opening(written)
        encounter.append(written.facts, (written.checksums or "")[WIDTH:])
        return encounter

    # Commands. Each plays on a copy first, so one that is refused changes nothing.

    def act(self, choice: Choice) -> None:
        """Answer the open question, and play on to the next."""
        if problem := malformed(choice):
            raise IllegalActionError(problem)
        self._record(self._play_on(choice, None)[0])

    def advance(self, agents: Sequence[Agent | None] | None = None) -> None:
        """Let the agents, one a team, play until the end or until a team without one is asked."""
        self._record(self._play_on(None, agents)[0])

    def append(self, facts: Iterable[Fact], checksums: str | None = None) -> None:
        """Take in events on trust. Those from a record keep its `checksums`, so that an edit stays in evidence."""
        facts = tuple(facts)
        if checksums is None:
            checksums = chained(self._checksums, facts) if self._checksums else ""
        self.trigger_event(self.Played, versions=self.recipe.versions, facts=facts, checksums=checksums)

    def _play_on(
        self, choice: Choice | None, agents: Sequence[Agent | None] | None
    ) -> tuple[list[EngineEvent], Question | None]:
        if self.is_over:
            if choice is not None:
                raise IllegalActionError("the fight is over")
            return [], None
        recipe = self.recipe
        recipe.versions.require_current_rules("this fight cannot go on")
        if recipe.fork is not None and len(self._events) < recipe.fork.at:
            raise RecordError("this fight cannot go on: its record stops before the point where it was forked.")
        seated: list[Agent | None] = list(agents) if agents else [None for _ in recipe.scenario.teams]
        this_turn = self._events[self._turn_start.events :]
        dice = dice_for(recipe.seed, self.fight, list(recipe.dice), self._first_draw)
        return resume(self._turn_start, this_turn, dice, recipe.seed, self.fight, choice, seated)

    def _record(self, events: Sequence[EngineEvent]) -> None:
        codec = self._codec.copy()
        facts: list[Fact] = []
        for event in events:
            if facts and isinstance(event, RoundStarted):
                self.append(facts)
                facts = []
            facts.append(codec.encode(event))
        if facts:
            self.append(facts)

    def _fold(self, facts: Sequence[Fact], checksums: str) -> None:
        # Only the last turn can be played on, and a copy at every turn would cost the square of a crowd.
        last_turn = max((place for place, fact in enumerate(facts) if _starts_a_turn(fact)), default=None)
        for place, fact in enumerate(facts):
            if self.is_over:
                raise RecordError("an event follows the end of the fight")
            event = self._codec.decode(fact)
            if place == last_turn:
                self._turn_start = self._state.copy()
            fold(self._state, event)
            self._events.append(event)
            self._facts.append(fact)
            self._cross_any_fork()
        if self._checksums is not None:
            self._checksums += checksums

    def _cross_any_fork(self) -> None:
        if len(self._events) in self._later_arenas:
            self._state = self.going_on_from(self._state)
            self._codec = self._codec.copy(self._state.arena)
            self._turn_start = self._state.copy()
            self._first_draw = self._state.draws

    # Queries

    @property
    def question(self) -> Question | None:
        """What must be chosen next, or None when the fight is over."""
        return self._play_on(None, None)[1]

    @property
    def events(self) -> tuple[EngineEvent, ...]:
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

    @property
    def parent(self) -> UUID | None:
        return self.recipe.fork.parent if self.recipe.fork else None

    @property
    def unused_dice(self) -> int:
        """Of the rolls from a real table. It is negative if the seed had to give more."""
        return len(self.recipe.dice) - int(self._state.draws - self._first_draw)

    @property
    def transcript(self) -> Transcript:
        return Transcript(self.id, self.recipe, self.fight, tuple(self._facts), self._checksums)

    def state_at(self, number: int) -> State:
        """The state after this event. Events count from 1, so 0 is the state before any."""
        if not 0 <= number <= len(self._events):
            raise AffrayError(f"there is no event {number}: this fight has events 1 to {len(self._events)}.")
        state = State(self._first_arena)
        for event in self._events[:number]:
            state = self.going_on_from(state)
            fold(state, event)
        return state

    def going_on_from(self, state: State) -> State:
        """The state to fold the next event into: the same one, unless the fight was forked just here."""
        arena = self._later_arenas.get(state.events)
        return state if arena is None else transplanted(state, arena)

    def facts(self) -> Iterator[Fact]:
        """The events as a log holds them."""
        return ({"n": number, **deepcopy(fact)} for number, fact in enumerate(self._facts, 1))


def _starts_a_turn(fact: object) -> bool:
    return isinstance(fact, dict) and fact.get("type") in _TURN_TYPES
