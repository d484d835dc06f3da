"""Plays fights 0 to N in ranges, here or on worker processes, and merges the totals in order."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property

from affray.agents.roster import agents_for
from affray.engine.arena import Arena
from affray.engine.questions import Agent
from affray.engine.setup import Setup
from affray.engine.start import build_arena
from affray.engine.terms import NONE
from affray.lab.diagnostics import Note
from affray.lab.plugins import load_agent
from affray.lab.tally import tally_fights
from affray.lab.totals import Totals

# Short enough for a lively progress bar and a prompt Ctrl-C, long enough to hide the cost of merging.
_SECONDS_A_RANGE = 0.1


@dataclass(frozen=True)
class Job:
    setup: Setup
    seed: int
    custom: Mapping[str, object] = field(default_factory=dict)
    # Where those of `custom` that came from files are: such a class cannot be sent to a worker, so each loads it.
    files: Mapping[str, str] = field(default_factory=dict)
    watched: int = NONE  # the team whose every win or loss is kept

    @cached_property
    def arena(self) -> Arena:
        return build_arena(self.setup)

    @cached_property
    def agents(self) -> list[Agent]:
        return agents_for(self.setup, self.custom)

    def play(self, start: int, stop: int) -> tuple[Totals, float]:
        began = time.perf_counter()
        return tally_fights(self.arena, self.agents, self.seed, start, stop, self.watched), time.perf_counter() - began


class _Ranges:
    """Deals out fight numbers in ranges that are sized by how fast the last one went."""

    def __init__(self, start: int, stop: int, workers: int) -> None:
        self.next, self.stop, self.workers = start, stop, workers
        self.size = 1

    def __bool__(self) -> bool:
        return self.next < self.stop

    def take(self) -> tuple[int, int]:
        start = self.next
        # Shrinking toward the end keeps every worker busy to the last.
        fair_share = -(-(self.stop - start) // self.workers)
        self.next += min(self.size, max(fair_share, self.size // 8), self.stop - start)
        return start, self.next

    def learn(self, totals: Totals, seconds: float) -> None:
        self.size = max(1, min(16 * totals.fights, int(totals.fights * _SECONDS_A_RANGE / max(seconds, 1e-6))))


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(job: Job, fights: int, workers: int, progress: Callable[[int], None], note: Note) -> Totals:
    """After Ctrl-C this gives the fights played so far, which are always the first so many."""
    totals = Totals()
    try:
        with closing(_parts(job, fights, min(workers, fights), note)) as parts:
            for part in parts:
                note("range played", detail=True, fight=totals.fights, fights=part.fights)
                totals = totals.then(part)
                progress(totals.fights)
    except KeyboardInterrupt:
        if totals.fights == 0:
            raise
    return totals


def _parts(job: Job, fights: int, workers: int, note: Note) -> Generator[Totals]:
    done = 0
    if workers > 1:
        for part in _on_workers(job, _Ranges(0, fights, workers), note):
            done += part.fights
            yield part
    # All of the batch with one worker, and otherwise whatever failed workers have left.
    ranges = _Ranges(done, fights, 1)
    while ranges:
        part, seconds = job.play(*ranges.take())
        ranges.learn(part, seconds)
        yield part


def _on_workers(job: Job, ranges: _Ranges, note: Note) -> Iterator[Totals]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = None
    pending: deque[Future[tuple[Totals, float]]] = deque()
    try:
        pool = ProcessPoolExecutor(
            ranges.workers, initializer=_become_worker, initargs=(replace(job, custom={**job.custom, **job.files}),)
        )
        while ranges or pending:
            while ranges and len(pending) < 2 * ranges.workers:
                pending.append(pool.submit(_play_in_worker, *ranges.take()))
            part, seconds = pending[0].result()
            pending.popleft()
            ranges.learn(part, seconds)
            yield part
    except (BrokenExecutor, OSError, NotImplementedError) as error:
        note("workers failed, so going on without them", reason=repr(error))
    finally:
        if pending:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        if pool is not None:
            pool.shutdown()


_job: Job


def _become_worker(job: Job) -> None:
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    global _job
    # Ctrl-C reaches the whole process group; the parent alone decides what to do about it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    _job = replace(job, custom={**job.custom, **{team: load_agent(file) for team, file in job.files.items()}})


def _play_in_worker(start: int, stop: int) -> tuple[Totals, float]:
    return _job.play(start, stop)
