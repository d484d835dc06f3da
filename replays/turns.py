"""Where a fight's events part into turns. A fight can be played on from just before any of these places."""

from collections.abc import Iterable

from affray.engine.events.event import Event
from affray.engine.events.events_2026 import FirstCalled, LastCalled
from affray.engine.events.plain_events import TurnStarted

# A First or Last action counts as a turn of its own.
TURN_STARTS = (TurnStarted, FirstCalled, LastCalled)


def turn_starts(events: Iterable[Event]) -> list[int]:
    """How many events come before each turn."""
    return [place for place, event in enumerate(events) if isinstance(event, TURN_STARTS)]
