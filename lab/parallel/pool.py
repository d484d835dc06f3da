"""Worker processes on this machine, for one job or for many."""

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Self

from affray.engine.base.errors import AffrayError, AgentError
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.parcels import Packer
from affray.lab.parallel.processes import Answer, WorkerProcess, can_fork
from affray.lab.parallel.workers import SECONDS_A_RANGE, SECONDS_TO_NOTICE, WorkersLostError, worker_count
from affray.lab.watch import Watch

_CLOSED = "the pool has been closed."


class Pool:
    """Give it as `workers` to any number of jobs, from any threads. They share its processes, range by range.

    It starts them at once, by default one for each core, and replaces any that dies.
    """

    def __init__(self, workers: int | None = None) -> None:
        self.count = worker_count(workers)
        self._lock = threading.Lock()
        self._is_closed = False
        self._busy: set[WorkerProcess] = set()
        self._idle: deque[WorkerProcess] = deque()
        # A thread waits on each process, so there is an idle process for each thread that wants one.
        self._threads = ThreadPoolExecutor(self.count, "affray-pool")
        try:
            for _ in range(self.count):
                self._idle.append(WorkerProcess(forked=self._should_fork()))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the processes at once. A job that is still using them raises an `AffrayError`."""
        with self._lock:
            self._is_closed = True
            for worker in (*self._busy, *self._idle):
                worker.terminate()
        self._threads.shutdown()
        with self._lock:
            while self._idle:
                self._idle.pop().close()

    def submit(self, parcel: bytes, start: int, stop: int, unwanted: threading.Event) -> Future[Answer]:
        with self._lock:
            if self._is_closed:
                raise AffrayError(_CLOSED)
            return self._threads.submit(self._play, parcel, start, stop, unwanted)

    def _should_fork(self) -> bool:
        return False

    def _play(self, parcel: bytes, start: int, stop: int, unwanted: threading.Event) -> Answer:
        with self._lock:
            if self._is_closed:
                raise AffrayError(_CLOSED)
            if not self._idle[0].is_alive():
                self._idle[0].close()
                self._idle[0] = WorkerProcess(forked=False)
            self._busy.add(worker := self._idle.popleft())
        try:
            played = worker.play(parcel, start, stop, unwanted)
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)
        if self._is_closed:
            raise AffrayError(_CLOSED)
        return played


class _PoolOfOneJob(Pool):
    def _should_fork(self) -> bool:
        """Someone is waiting for it to start, and a fresh interpreter must import everything again."""
        return can_fork()

    def is_starting(self) -> bool:
        with self._lock:
            return not self._busy and all(worker.is_starting() for worker in self._idle)


class LocalWorkers:
    """A job's share of a pool. Given a number, it starts a pool of its own when it first needs one."""

    seconds_a_range = SECONDS_A_RANGE

    def __init__(self, workers: Pool | int, watch: Watch) -> None:
        self._pool = workers if isinstance(workers, Pool) else None
        self.count = workers.count if isinstance(workers, Pool) else workers
        self._packer, self._watch = Packer(), watch
        self._parcels: list[bytes] = []
        self._pending: deque[Future[Answer]] = deque()
        self._unwanted = threading.Event()

    def begin(self, works: Sequence[Work[Any]]) -> None:
        self._give_up()
        try:
            self._parcels = [self._packer.pack(work) for work in works]
            self._pool = self._pool or _PoolOfOneJob(self.count)
        # A daemonic process may start no other, and says so by an assertion.
        except (AgentError, AssertionError, OSError) as error:
            raise WorkersLostError(repr(error.__cause__ or error)) from error

    def are_starting(self) -> bool:
        return isinstance(self._pool, _PoolOfOneJob) and self._pool.is_starting()

    def send(self, place: int, start: int, stop: int) -> None:
        assert self._pool is not None
        self._pending.append(self._pool.submit(self._parcels[place], start, stop, self._unwanted))

    def receive(self) -> tuple[Any, float]:
        while not wait([self._pending[0]], SECONDS_TO_NOTICE).done:
            self._watch.raise_if_cancelled()
        try:
            answer = self._pending.popleft().result()
        except OSError as error:
            raise WorkersLostError(f"a worker could not be replaced: {error}") from error
        if isinstance(answer, AffrayError):
            raise answer
        if answer is None:
            raise WorkersLostError("a worker died, or could not play its fights")
        return answer

    def close(self) -> None:
        self._give_up()
        if isinstance(self._pool, _PoolOfOneJob):
            self._pool.close()

    def _give_up(self) -> None:
        self._unwanted.set()
        self._unwanted = threading.Event()
        while self._pending:
            self._pending.pop().cancel()
