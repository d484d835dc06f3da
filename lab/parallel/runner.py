"""Cuts work into ranges, has them played here or by workers, and hands the parts back in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any, Self, TypeVar

from affray.lab import tracing
from affray.lab.parallel.jobs import Part, Work
from affray.lab.parallel.workers import SECONDS_A_RANGE, Workers, WorkersLostError, timed
from affray.lab.watch import Progress, Watch

_FIRST_RANGE = 64  # at most, because the next work may be far slower than the last
_SHARPENING = 6  # times the fights from one rough result to the next, so they cost a fifth more in all
_ROUGHEST = 10  # fights

Order = tuple[Work[Part], int, int]  # what to play, from which number and up to which
_Found = TypeVar("_Found")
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


class Runner:
    """Plays one job. Its workers last from one call of `play` to the next, so a search may ask for little at a time."""

    def __init__(
        self, workers: Workers | None = None, watch: Watch | None = None, progress: Progress | None = None
    ) -> None:
        """With no workers, it plays in this thread."""
        self.played = 0
        self.note = tracing.bound()
        self._workers, self._watch, self._progress = workers, watch or Watch(), progress
        self._planned: int | None = None
        self._next_offer = -inf

    @property
    def workers(self) -> int:
        return 1 if self._workers is None else self._workers.count

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._workers is not None:
            self._workers.close()

    def expect(self, fights: int) -> None:
        """Says that so many more are to be played."""
        self._planned = self.played + fights

    def offer(self, so_far: Callable[[], object], *, now: bool = False) -> None:
        """The result is worked out only if the watch wants one, and is due one or it is offered `now`."""
        watch = self._watch
        if watch.on_result and not watch.is_cancelled and (now or time.monotonic() >= self._next_offer):
            watch.on_result(so_far())
            self._next_offer = time.monotonic() + watch.interval

    def sharpen(self, study: Callable[[int], _Found], fights: int) -> _Found:
        """What the study finds with so many fights. A watch is first offered what it finds with far fewer."""
        if self._watch.on_result and (fewer := fights // _SHARPENING) >= _ROUGHEST:
            rough = self.sharpen(study, fewer)
            self.offer(lambda: rough)
        return study(fights)

    def play(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[int, Part]]:
        """Each part comes with the place of its order."""
        for (place, start, stop), part in self._parts(orders):
            self.note("range played", detail=True, fight=start, fights=stop - start)
            yield place, part
            self.played += stop - start
            if self._progress:
                self._progress(self.played)
            if self._watch.on_progress:
                self._watch.on_progress(self.played, self._planned and max(self._planned, self.played))

    def _parts(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[_Range, Part]]:
        ranges = _Ranges(orders)
        if self._workers is not None and ranges.waiting:
            yield from self._on(self._workers, orders, ranges)
        # All of it with one worker, and otherwise whatever failed workers have left.
        while ranges.waiting:
            yield self._here(orders, ranges)

    def _here(self, orders: Sequence[Order[Part]], ranges: _Ranges) -> tuple[_Range, Part]:
        self._watch.raise_if_cancelled()
        place, start, stop = taken = ranges.take(1)
        part, seconds = timed(orders[place][0], start, stop)
        ranges.learn(stop - start, seconds, SECONDS_A_RANGE)
        return taken, part

    def _on(self, workers: Workers, orders: Sequence[Order[Part]], ranges: _Ranges) -> Iterator[tuple[_Range, Part]]:
        owed: deque[_Range] = deque()
        try:
            workers.begin([work for work, _, _ in orders])
            # The first estimates do not wait for workers who start afresh. A user's agent is played only by them.
            if self._watch.on_result and not any(work.custom for work, _, _ in orders):
                while ranges.waiting and workers.are_starting():
                    yield self._here(orders, ranges)
            while ranges.waiting or owed:
                self._watch.raise_if_cancelled()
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
