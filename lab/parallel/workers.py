"""What a `Runner` needs of those who play for it, be they this machine's processes or a cluster's."""

import time
from collections.abc import Sequence
from typing import Any, Protocol

from affray.lab.parallel.jobs import Part, Work

KEPT_READY = 16  # pieces of work that a worker keeps unpacked


class WorkersLostError(Exception):
    """The workers are gone, and what they owed may be played without them."""


class Workers(Protocol):
    count: int  # which may change as they play
    seconds_a_range: float  # long enough to hide the cost of sending one

    def begin(self, works: Sequence[Work[Any]]) -> None:
        """Forgets any ranges that were sent and not received."""

    def send(self, place: int, start: int, stop: int) -> None:
        """Asks for a range of the work at this place."""

    def receive(self) -> tuple[Any, float]:
        """The part for the earliest range still owed, and the seconds that it took to play."""

    def close(self) -> None: ...


def timed(work: Work[Part], start: int, stop: int) -> tuple[Part, float]:
    began = time.perf_counter()
    return work.play(start, stop), time.perf_counter() - began


def agent_objects(work: Work[Any]) -> dict[str, object]:
    """Those of a user's agents that did not come from files."""
    return {team: agent for team, agent in work.custom.items() if team not in work.files}
