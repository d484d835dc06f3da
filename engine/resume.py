"""Pausing at any question. A paused turn is its starting state and its events so far, played again."""

from typing import Final

from affray.engine.base.dice import AGENT_STREAM, Dice, SeededDice
from affray.engine.base.errors import IllegalActionError, RecordError
from affray.engine.core.fight import Fight, Listener
from affray.engine.core.questions import Agent, Question
from affray.engine.events.actions import Choice
from affray.engine.events.event import Event
from affray.engine.model.state import State
from affray.engine.rules.rounds import play


class _Paused(Exception):  # noqa: N818 (not an error)
    pass


class _Tape(Listener):
    """Holds the fight to its record for as long as that lasts, and keeps what comes after."""

    def __init__(self, first: int, recorded: list[Event]) -> None:
        self.first: Final = first
        self.recorded: Final = recorded
        self.fresh: Final[list[Event]] = []

    def next_after(self, state: State) -> Event | None:
        place = state.events - self.first
        return self.recorded[place] if place < len(self.recorded) else None

    def hear(self, event: Event, state: State) -> None:
        place = state.events - 1 - self.first
        if place >= len(self.recorded):
            self.fresh.append(event)
        elif event != self.recorded[place]:
            raise _broken(state.events)


def _broken(number: int) -> RecordError:
    return RecordError(f"the fight cannot go on: its event {number} does not follow from the rules and the dice")


class _Prompter(Agent):
    """Answers from the record, then with the new choice, then through the team's agent, if it has one."""

    def __init__(self, tape: _Tape, choice: Choice | None, agents: list[Agent | None]) -> None:
        self.tape: Final = tape
        self.agents: Final = agents
        self.choice = choice
        self.unanswered: Question | None = None

    def choose(self, question: Question) -> Choice:
        recorded = self.tape.next_after(question.state)
        if recorded is not None:
            if not isinstance(recorded, Choice) or question.refusal(recorded) is not None:
                raise _broken(question.state.events + 1)
            return recorded
        choice = self.choice
        if choice is not None:
            self.choice = None
            return choice
        agent = self.agents[question.me.team]
        if agent is not None:
            return agent.choose(question)
        self.unanswered = question
        raise _Paused()


def resume(
    turn_start: State,
    recorded: list[Event],
    dice: Dice,
    seed: int,
    number: int,
    choice: Choice | None,
    agents: list[Agent | None],
) -> tuple[list[Event], Question | None]:
    """Play on until a team with no agent is asked something. Gives the new events and that question."""
    tape = _Tape(turn_start.events, recorded)
    prompter = _Prompter(tape, choice, agents)
    everyone: list[Agent] = [prompter for _ in agents]
    try:  # noqa: SIM105 (a context manager is slow when compiled)
        play(Fight(turn_start.copy(), dice, SeededDice(seed, number, AGENT_STREAM), everyone, tape))
    except _Paused:
        pass
    if prompter.choice is not None:
        raise IllegalActionError("the fight is over")
    return tape.fresh, prompter.unanswered
