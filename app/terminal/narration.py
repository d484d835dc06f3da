"""A fight told as it would be at the table: who did what, the roll, its target and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from affray.engine import actions, effect_events, events
from affray.engine.state import State
from affray.replays.encounter import Encounter
from affray.terminal.telling import Scene, tell

HEADING, ACTION, DETAIL = 0, 1, 2

_OPENERS = (actions.Action, events.FateSealed, effect_events.TurnLost, effect_events.Intruded)


@dataclass(frozen=True)
class Line:
    event: int  # the number of the event that it tells
    depth: int
    text: str


def narrate(encounter: Encounter) -> list[str]:
    """The fight in words, a line for each thing worth telling."""
    return ["  " * line.depth + line.text for line in narration(encounter, len(encounter.events))]


def narration(encounter: Encounter, until: int) -> Iterator[Line]:
    state = encounter.state_at(0)
    if until > 0:
        yield Line(0, HEADING, "Initiative")
    # What happens before a turn's action must not read as part of the turn before.
    between_actions = True
    last_action = None
    for number, event in enumerate(encounter.events[:until], 1):
        scene = Scene(state, [each.track for each in state.combatants], last_action)
        state.fold(event)
        if isinstance(event, events.TurnStarted | events.RoundStarted):
            between_actions, last_action = True, None
        elif isinstance(event, actions.Action):
            last_action = event
        if text := tell(event, scene):
            yield Line(number, _depth(event, state, between_actions=between_actions), text)
            between_actions = isinstance(event, events.RoundStarted | effect_events.Relieved) and between_actions


def _depth(event: events.Event, state: State, *, between_actions: bool) -> int:
    if isinstance(event, events.RoundStarted | events.FightEnded):
        return HEADING
    return ACTION if between_actions or isinstance(event, _OPENERS) or state.round == 0 else DETAIL
