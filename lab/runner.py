"""Plays work in ranges, here or on worker processes, and hands the parts back in order."""

from __future__ import annotations

import os
import pickle
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from affray.lab import diagnostics
from affray.lab.jobs import Part, Work
from affray.lab.plugins import load_agent

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

# Short enough for a lively progress bar and a prompt Ctrl-C, long enough to hide the cost of merging.
_SECONDS_A_RANGE = 0.1
_FIRST_RANGE = 64  # at most, because the next work may be far slower than the last
_KEPT_READY = 16

Order = tuple[Work[Part], int, int]  # what to play, from which number and up to which
Progress = Callable[[int], None]
_Range = tuple[int, int, int]  # the order's place, a start and a stop
_Crew = tuple[Mapping[str, object], Mapping[str, str]]  # a user's agents: those that are objects, and those in files


class _Ranges:
    """Deals out the orders in ranges that are sized by how fast the last one went."""

    def __init__(self, orders: Sequence[Order[Any]], workers: int) -> None:
        self.waiting = deque((place, start, stop) for place, (_, start, stop) in enumerate(orders) if start < stop)
        self.left = sum(stop - start for _, start, stop in self.waiting)
        self.workers = workers
        self.size = 1

    def take(self) -> _Range:
        place, start, stop = self.waiting.popleft()
        # Shrinking toward the end keeps every worker busy to the last.
        fair_share = -(-self.left // self.workers)
        end = min(stop, start + min(self.size, max(fair_share, self.size // 8)))
        self.left -= end - start
        if end < stop:
            self.waiting.appendleft((place, end, stop))
        else:
            self.size = min(self.size, _FIRST_RANGE)
        return place, start, end

    def learn(self, played: int, seconds: float) -> None:
        self.size = max(1, min(16 * played, int(played * _SECONDS_A_RANGE / max(seconds, 1e-6))))


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    """Its workers last from one call of `play` to the next, so that a search may ask for little at a time."""

    def __init__(self, workers: int, progress: Progress | None = None) -> None:
        self.workers = workers
        self.played = 0
        self.note = diagnostics.bound()
        self._progress = progress
        self._pool: ProcessPoolExecutor | None = None
        self._others: set[object] = set()
        self._crews: list[_Crew] = []
        self._pending: deque[tuple[_Range, Future[tuple[Any, float]]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._dismiss()

    def play(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[int, Part]]:
        """Each part comes with the place of its order."""
        for (place, start, stop), part in self._parts(orders):
            self.note("range played", detail=True, fight=start, fights=stop - start)
            yield place, part
            self.played += stop - start
            if self._progress:
                self._progress(self.played)

    def _parts(self, orders: Sequence[Order[Part]]) -> Iterator[tuple[_Range, Part]]:
        ranges = _Ranges(orders, self.workers)
        if self.workers > 1:
            yield from self._on_workers(orders, ranges)
        # All of it with one worker, and otherwise whatever failed workers have left.
        while ranges.waiting:
            place, start, stop = taken = ranges.take()
            part, seconds = _timed(orders[place][0], start, stop)
            ranges.learn(stop - start, seconds)
            yield taken, part

    def _on_workers(self, orders: Sequence[Order[Part]], ranges: _Ranges) -> Iterator[tuple[_Range, Part]]:
        from concurrent.futures import BrokenExecutor

        pending = self._pending
        owed: deque[_Range] = deque()
        try:
            pool = self._hired([_crew_of(work) for work, _, _ in orders])
            parcels = [
                (pickle.dumps(replace(work, custom={}, files={})), self._crews.index(_crew_of(work)))
                for work, _, _ in orders
            ]
            while ranges.waiting or pending:
                while ranges.waiting and len(pending) < 2 * self.workers:
                    owed.append(taken := ranges.take())
                    pending.append((taken, pool.submit(_play_in_worker, *parcels[taken[0]], *taken[1:])))
                part, seconds = pending[0][1].result()
                pending.popleft()
                taken = owed.popleft()
                ranges.learn(taken[2] - taken[1], seconds)
                yield taken, part
        except (BrokenExecutor, OSError, NotImplementedError) as error:
            self.note("workers failed, so going on without them", reason=repr(error))
            self._dismiss()
            self.workers = ranges.workers = 1
            ranges.waiting.extendleft(reversed(owed))
            ranges.left += sum(stop - start for _, start, stop in owed)

    def _hired(self, crews: Sequence[_Crew]) -> ProcessPoolExecutor:
        """A worker gets users' agents as it starts, since a forked one then needs no pickle of them."""
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        for crew in crews:
            if crew not in self._crews:
                self._dismiss()
                self._crews.append(crew)
        if self._pool is None:
            self._others = set(multiprocessing.active_children())
            self._pool = ProcessPoolExecutor(self.workers, initializer=_become_worker, initargs=(self._crews,))
        return self._pool

    def _dismiss(self) -> None:
        if self._pool is None:
            return
        import multiprocessing

        for worker in multiprocessing.active_children() if self._pending else ():
            if worker not in self._others:
                worker.terminate()
        self._pending.clear()
        self._pool.shutdown()
        self._pool = None


def _crew_of(work: Work[Any]) -> _Crew:
    return {team: agent for team, agent in work.custom.items() if team not in work.files}, work.files


def _timed(work: Work[Part], start: int, stop: int) -> tuple[Part, float]:
    began = time.perf_counter()
    return work.play(start, stop), time.perf_counter() - began


_crews: Sequence[_Crew]


def _become_worker(crews: Sequence[_Crew]) -> None:
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _crews
    # Ctrl-C reaches the whole process group; the parent alone decides what to do about it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    _crews = crews


@lru_cache(_KEPT_READY)
def _unpacked(parcel: bytes, crew: int) -> Work[Any]:
    objects, files = _crews[crew]
    work: Work[Any] = pickle.loads(parcel)
    return replace(work, custom={**objects, **{team: load_agent(file) for team, file in files.items()}})


def _play_in_worker(parcel: bytes, crew: int, start: int, stop: int) -> tuple[Any, float]:
    return _timed(_unpacked(parcel, crew), start, stop)
