"""What a `Runner` needs of those who play for it, be they this machine's processes or a cluster's."""

import os
import time
from collections.abc import Sequence
from typing import Any, Protocol

from affray.engine.base.errors import AffrayError
from affray.lab.parallel.jobs import Part, Work

# Short enough for lively progress and a prompt stop, long enough to hide the cost of merging.
SECONDS_A_RANGE = 0.1
SECONDS_TO_NOTICE = 0.05  # that a job has been cancelled, while it waits for workers
MOST_WORKERS = 256


class WorkersLostError(Exception):
    """The workers are gone, and what they owed may be played without them."""


class Workers(Protocol):
    """Those of one job."""

    count: int  # which may change as they play
    seconds_a_range: float  # long enough to hide the cost of sending one

    def begin(self, works: Sequence[Work[Any]]) -> None:
        """Forgets any ranges that were sent and not received."""

    def are_starting(self) -> bool:
        """Whether they were begun so lately that a range would have to wait for them."""

    def send(self, place: int, start: int, stop: int) -> None:
        """Asks for a range of the work at this place."""

    def receive(self) -> tuple[Any, float]:
        """The part for the earliest range still owed, and the seconds that it took. Cancelling ends the wait."""

    def close(self) -> None: ...


def timed(work: Work[Part], start: int, stop: int) -> tuple[Part, float]:
    began = time.perf_counter()
    return work.play(start, stop), time.perf_counter() - began


def worker_count(workers: int | None) -> int:
    """None is one for each core."""
    if workers is None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        return min(cores, MOST_WORKERS)
    if type(workers) is not int or not 1 <= workers <= MOST_WORKERS:
        raise AffrayError(f"workers must be a whole number from 1 to {MOST_WORKERS:,}, not {workers!r}")
    return workers
