"""A fight told as it would be at the table: who did what, the roll, its target and why."""

from collections.abc import Iterator
from dataclasses import dataclass

from affray.engine.events import actions, effect_events, plain_events
from affray.engine.events.event import Event, fold
from affray.engine.events.reactions import Decide
from affray.engine.model.state import State
from affray.lab.fights.explanations import Explanation, Explanations
from affray.narration.choices import in_words, is_passed_up
from affray.narration.events import tell
from affray.narration.scene import Scene
from affray.replays.encounter import Encounter
from affray.replays.turns import TURN_STARTS

HEADING, ACTION, DETAIL, REASON = 0, 1, 2, 3
_OPTIONS_SHOWN = 5

_OPENERS = (
    actions.Action,
    plain_events.FateSealed,
    effect_events.TurnLost,
    effect_events.Intruded,
    effect_events.TimePassed,
)


@dataclass(frozen=True)
class Line:
    event: int  # the number of the event that it tells
    depth: int
    text: str


def narrate(encounter: Encounter) -> list[str]:
    """The fight in words, a line for each thing worth telling."""
    return ["  " * line.depth + line.text for line in narration(encounter, len(encounter.events))]


def narration(
    encounter: Encounter, until: int, explanations: Explanations | None = None, since: int = 0
) -> Iterator[Line]:
    """The events after `since`, up to and including `until`."""
    state = encounter.state_at(0)
    if until > 0 and since == 0:
        yield Line(0, HEADING, "The fight begins")
    # What happens before a turn's action must not read as part of the turn before.
    between_actions = True
    last_action = previous = None
    for number, event in enumerate(encounter.events[:until], 1):
        state = encounter.going_on_from(state)
        subject = state.combatants[getattr(event, "who", 0)]
        scene = Scene(state, subject.track, subject.zone, subject.hindrance, last_action, previous)
        reasons = list(_reasons(explanations[number], event, state)) if explanations and number in explanations else []
        fold(state, event)
        previous = event
        if isinstance(event, (*TURN_STARTS, plain_events.RoundStarted)):
            between_actions, last_action = True, None
        elif isinstance(event, actions.Action):
            last_action = event
        text = tell(event, scene)
        if reasons and isinstance(event, actions.Pass) and is_passed_up(event, state):
            # Or its reasons would read as those of the line before.
            text = f"{subject.name} {in_words(event, state)}."
        if text:
            if number > since:
                yield Line(number, _depth(event, state, between_actions=between_actions), text)
            between_actions = isinstance(event, plain_events.RoundStarted | effect_events.Relieved) and between_actions
        yield from (Line(number, REASON, reason) for reason in reasons)


def _reasons(explanation: Explanation, chosen: Event, state: State) -> Iterator[str]:
    if explanation.tactic is not None:
        yield f"by its tactic: {explanation.tactic}"
    if isinstance(chosen, Decide) and not chosen.accept:
        # With XP in hand there is such an offer after every roll.
        return
    # A reaction is not told, so nothing else says whose it is.
    who = "" if isinstance(chosen, actions.Action) else f"{state.combatants[getattr(chosen, 'who', 0)].name} "
    for place, (choice, score) in enumerate(explanation.options):
        if place < _OPTIONS_SHOWN or choice == chosen:
            yield f"{'>' if choice == chosen else ' '} {score:6.2f}  {who}{in_words(choice, state, explanation.offer)}"
    if (more := len(explanation.options) - _OPTIONS_SHOWN) > 0:
        yield f"{'':10}and {more} more"


def explained(encounter: Encounter, explanations: Explanations) -> list[dict[str, object]]:
    """As `run --explain --json` prints them."""
    state = encounter.state_at(0)
    entries: list[dict[str, object]] = []
    for number, event in enumerate(encounter.events, 1):
        state = encounter.going_on_from(state)
        if explanation := explanations.get(number):
            options = [
                {"choice": in_words(choice, state, explanation.offer), "score": score, "chosen": choice == event}
                for choice, score in explanation.options
            ]
            entries.append({"event": number, "tactic": explanation.tactic, "options": options})
        fold(state, event)
    return entries


def _depth(event: Event, state: State, *, between_actions: bool) -> int:
    if isinstance(event, plain_events.RoundStarted | plain_events.FightEnded):
        return HEADING
    return ACTION if between_actions or isinstance(event, _OPENERS) or state.round == 0 else DETAIL
