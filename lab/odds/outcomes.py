"""Plays a moment of a fight on every face of the dice that it rolls, so that the engine itself gives exact odds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from affray.engine.base.dice import Dice, OpenDice, SeededDice
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent
from affray.engine.events.event import Event
from affray.engine.events.house_events import RolledTwice
from affray.engine.events.plain_events import Drawn, Rolled, RolledOff
from affray.engine.model.state import State

Outcome = tuple[Fraction, list[Event]]  # with its chance
Beyond = Callable[[list[Event], Event], bool]  # whether an event, after these, is past what is being measured


class _Stopped(Exception):  # noqa: N818 (not an error)
    pass


class _Watcher(Listener):
    def __init__(self, is_beyond: Beyond) -> None:
        self.events: list[Event] = []
        self._is_beyond = is_beyond

    def hear(self, event: Event, state: State) -> None:
        if self._is_beyond(self.events, event):
            raise _Stopped
        self.events.append(event)


def fight_with(state: State, dice: Dice, agent: Agent, listener: Listener) -> Fight:
    return Fight(state, dice, SeededDice(0, 0), [agent] * len(state.arena.teams), listener)


def every_outcome(
    state: State, agent: Callable[[], Agent], play: Callable[[Fight], object], is_beyond: Beyond
) -> Iterator[Outcome]:
    waiting: list[tuple[Fraction, list[int]]] = [(Fraction(1), [])]
    while waiting:
        share, faces = waiting.pop()
        dice, watcher = OpenDice(faces, state.draws), _Watcher(is_beyond)
        with suppress(_Stopped):
            play(fight_with(state.copy(), dice, agent(), watcher))
        rolls = [each for each in watcher.events if _draws(each)]
        if len(rolls) <= len(faces):
            yield share, watcher.events
        elif isinstance(pair := rolls[len(faces)], RolledTwice):
            # Only the die that is kept matters, so both show it, as often as it would be kept.
            for face in range(1, 21):
                ways = 2 * (face if pair.reason == "advantage" else 21 - face) - 1
                waiting.append((share * Fraction(ways, 400), [*faces, face, face]))
        else:
            waiting += [(share / dice.wanted, [*faces, face]) for face in range(1, dice.wanted + 1)]


def _draws(event: Event) -> bool:
    """Whether it uses up a die."""
    if isinstance(event, Rolled):
        return event.natural != 0 and not event.shared
    return isinstance(event, RolledTwice | RolledOff | Drawn)
