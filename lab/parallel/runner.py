"""Cuts work into ranges, has them played here or by workers, and hands the parts back in order."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from affray.lab import tracing
from affray.lab.parallel.jobs import Part, Work
from affray.lab.parallel.workers import Workers, WorkersLostError, timed

# Short enough for a lively progress bar and a prompt Ctrl-C, long enough to hide the cost of merging.
_SECONDS_A_RANGE = 0.1
_FIRST_RANGE = 64  # at most, because the next work may be far slower than the last

Order = tuple[Work[Part], int, int]  # what to play, from which number and up to which
Progress = Callable[[int], None]
_Range = tuple[int, int, int]  # the order's place, a start and a stop


class _Ranges:
    """Deals out the orders in ranges that are sized by how fast the last one went."""

    def __init__(self, orders: Sequence[Order[Any]]) -> None:
        self.waiting = deque((place, start, stop) for place, (_, start, stop) in enumerate(orders) if start < stop)
        self.left = sum(stop - start for _, start, stop in self.waiting)
        self.size = 1

    def take(self, workers: int) -> _Range:
        place, start, stop = self.waiting.popleft()
        # Shrinking toward the end keeps every worker busy to the last.
        fair_share = -(-self.left // workers)
        end = min(stop, start + min(self.size, max(fair_share, self.size // 8)))
        self.left -= end - start
        if end < stop:
            self.waiting.appendleft((place, end, stop))
        else:
            self.size = min(self.size, _FIRST_RANGE)
        return place, start, end

    def give_back(self, owed: Sequence[_Range]) -> None:
        self.waiting.extendleft(reversed(owed))
        self.left += sum(stop - start for _, start, stop in owed)

    def learn(self, played: int, seconds: float, seconds_wanted: float) -> None:
        self.size = max(1, min(16 * played, int(played * seconds_wanted / max(seconds, 1e-6))))


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _local(count: int) -> Workers | None:
    if count == 1:
        return None
    from affray.lab.parallel.pool import Pool

    return Pool(count, _SECONDS_A_RANGE)


class Runner:
    """Its workers last from one call of `play` to the next, so that a search may ask for little at a time."""

    def __init__(self, workers: int | Workers, progress: Progress | None = None) -> None:
        """A number is so many processes of this machine."""
        self.played = 0
        self.note = tracing.bound()
        self._progress = progress
        self._workers = _local(workers) if isinstance(workers, int) else workers

    @property
    def workers(self) -> int:
        return 1 if self._workers is None else self._workers.count

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers is not None:
            self._workers.close()

    def play(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[int, Part]]:
        """Each part comes with the place of its order."""
        for (place, start, stop), part in self._parts(orders):
            self.note("range played", detail=True, fight=start, fights=stop - start)
            yield place, part
            self.played += stop - start
            if self._progress:
                self._progress(self.played)

    def _parts(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[_Range, Part]]:
        ranges = _Ranges(orders)
        if self._workers is not None:
            yield from self._on(self._workers, orders, ranges)
        # All of it with one worker, and otherwise whatever failed workers have left.
        while ranges.waiting:
            place, start, stop = taken = ranges.take(1)
            part, seconds = timed(orders[place][0], start, stop)
            ranges.learn(stop - start, seconds, _SECONDS_A_RANGE)
            yield taken, part

    def _on(self, workers: Workers, orders: Sequence[Order[Part]], ranges: _Ranges) -> Iterator[tuple[_Range, Part]]:
        owed: deque[_Range] = deque()
        try:
            workers.begin([work for work, _, _ in orders])
            while ranges.waiting or owed:
                while ranges.waiting and len(owed) < 2 * workers.count:
                    owed.append(ranges.take(workers.count))
                    workers.send(*owed[-1])
                part, seconds = workers.receive()
                _, start, stop = taken = owed.popleft()
                ranges.learn(stop - start, seconds, workers.seconds_a_range)
                yield taken, part
        except WorkersLostError as error:
            self.note("workers failed, so going on without them", reason=str(error))
            workers.close()
            self._workers = None
            ranges.give_back(owed)
