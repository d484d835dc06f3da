"""Worker processes on this machine."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from multiprocessing import connection
from multiprocessing.context import BaseContext
from typing import Any, cast

from affray.lab.fights.plugins import load_agent
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.workers import KEPT_READY, WorkersLostError, agent_objects, timed

_SECONDS_BETWEEN_LOOKS = 0.5
_MOST_ON_WINDOWS = 61  # it cannot wait on more processes at once

_Crew = tuple[Mapping[str, object], Mapping[str, str]]  # a user's agents: those that are objects, and those in files


def _context() -> BaseContext:
    """Where Python does not fork, loky starts the workers.

    Python's own other ways run a user's script again in each worker, and cannot send an agent that it defines.
    """
    if (multiprocessing.get_start_method(allow_none=True) or multiprocessing.get_all_start_methods()[0]) == "fork":
        return multiprocessing.get_context("fork")
    from loky.backend import get_context

    return cast(BaseContext, get_context("loky"))


class Pool:
    def __init__(self, count: int, seconds_a_range: float) -> None:
        self.count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self.seconds_a_range = seconds_a_range
        self._lifeline: tuple[Any, ...] = ()  # a pipe, which breaks if this process dies
        self._executor: ProcessPoolExecutor | None = None
        self._crews: list[_Crew] = []
        self._parcels: list[tuple[bytes, int]] = []
        self._pending: deque[Future[tuple[Any, float]]] = deque()

    def begin(self, works: Sequence[Work[Any]]) -> None:
        """A worker gets users' agents as it starts, since a forked one then needs no pickle of them."""
        if self._pending:
            self.close()
        self._parcels = []
        for work in works:
            if (crew := (agent_objects(work), work.files)) not in self._crews:
                self.close()
                self._crews.append(crew)
            self._parcels.append((pickle.dumps(replace(work, custom={}, files={})), self._crews.index(crew)))

    def send(self, place: int, start: int, stop: int) -> None:
        # Besides the machine's failures, a user's agent may be one that cannot be sent, and raise anything.
        with _minding_losses(Exception):
            if self._executor is None:
                self._lifeline = multiprocessing.Pipe(duplex=False)
                start_with = (self._crews, self._lifeline)
                self._executor = ProcessPoolExecutor(self.count, _context(), _become_worker, start_with)
            self._pending.append(self._executor.submit(_play, *self._parcels[place], start, stop))

    def receive(self) -> tuple[Any, float]:
        assert self._executor is not None
        with _minding_losses(BrokenExecutor, OSError):
            while not wait([self._pending[0]], _SECONDS_BETWEEN_LOOKS).done:
                # The executor misses the death of a worker that was half way through handing back a part.
                if connection.wait([worker.sentinel for worker in self._executor._processes.values()], 0):
                    raise BrokenExecutor("a worker died")
            played = self._pending[0].result()
        self._pending.popleft()
        return played

    def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor is None:
            return
        if self._pending:
            for worker in list(executor._processes.values()):
                worker.terminate()
            # While this end is open, the executor would wait for ever for the rest of a part that was cut short.
            executor._result_queue._writer.close()  # type: ignore[attr-defined]
            self._pending.clear()
        executor.shutdown()
        for end in self._lifeline:
            end.close()


@contextmanager
def _minding_losses(*losses: type[Exception]) -> Iterator[None]:
    try:
        yield
    except losses as error:
        raise WorkersLostError(repr(error)) from error


_crews: Sequence[_Crew]


def _become_worker(crews: Sequence[_Crew], lifeline: tuple[Any, ...]) -> None:
    def leave_with_parent() -> None:
        connection.wait([own_end])
        os._exit(1)

    global _crews
    own_end, parents_end = lifeline
    parents_end.close()
    # A forked worker has its parent's handlers, and one of those might not let it be stopped.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # Ctrl-C reaches the whole process group; the parent alone decides what to do about it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    _crews = crews


@lru_cache(KEPT_READY)
def _unpacked(parcel: bytes, crew: int) -> Work[Any]:
    objects, files = _crews[crew]
    work: Work[Any] = pickle.loads(parcel)
    return replace(work, custom={**objects, **{team: load_agent(file) for team, file in files.items()}})


def _play(parcel: bytes, crew: int, start: int, stop: int) -> tuple[Any, float]:
    return timed(_unpacked(parcel, crew), start, stop)
