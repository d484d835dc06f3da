"""The workers of a Dask scheduler.

Dask plays again any range whose worker dies. Each range is one task with one result, so none is lost or doubled.
"""

import logging
import pickle
import re
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from affray.engine.base.errors import AffrayError
from affray.lab import tracing
from affray.lab.parallel import remote
from affray.lab.parallel.jobs import Work
from affray.lab.parallel.parcels import Packer
from affray.lab.parallel.workers import SECONDS_TO_NOTICE
from affray.lab.watch import Watch

SECONDS_TO_START = 10.0  # for the scheduler to answer, and then for a first worker
SECONDS_TO_RECOVER = 60.0  # the same in mid-batch, when there is more to lose
_SECONDS_BETWEEN_LOOKS = 1.0

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[\w:.%]+\]):([0-9]{1,5})", re.ASCII)
_DASK_LOGGERS = ("distributed", "distributed.client", "tornado.application")


class _Call:
    """Unpickling it makes the call. So only a worker looks for the function, and the scheduler needs no Affray."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self.call = function, arguments

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self.call


class Cluster:
    seconds_a_range = 0.5

    def __init__(self, address: str, watch: Watch) -> None:
        found = _ADDRESS.fullmatch(address) if isinstance(address, str) else None
        if not found or not 0 < int(found[1]) < 2**16:
            raise AffrayError(f"{address!r} is not a scheduler's address. Give one such as tcp://10.0.0.5:8786.")
        self.address, self.count = address, 1
        self._packer, self._watch = Packer(), watch
        self._parcels: list[bytes] = []
        self._pending: deque[Future[bytes]] = deque()
        self._looked = time.monotonic()
        with ExitStack() as stack:
            self._client = self._connected(stack)
            self._executor = self._client.get_executor(pure=False)
            with self._minding_the_scheduler():
                self._count_workers(SECONDS_TO_START)
                self._check_workers()
            self._opened = stack.pop_all()
        tracing.note("cluster reached", address=address, workers=self.count, engine=remote.fingerprint())

    def begin(self, works: Sequence[Work[Any]]) -> None:
        self._pending.clear()
        self._parcels = [self._packer.pack(work) for work in works]

    def are_starting(self) -> bool:
        return False

    def send(self, place: int, start: int, stop: int) -> None:
        call = _Call(remote.play, remote.fingerprint(), self._parcels[place], start, stop)
        with self._minding_the_scheduler():
            self._pending.append(self._executor.submit(pickle.loads, pickle.dumps(call)))

    def receive(self) -> tuple[Any, float]:
        future = self._pending.popleft()
        with self._minding_the_scheduler():
            while True:
                self._watch.raise_if_cancelled()
                is_done = wait([future], SECONDS_TO_NOTICE).done
                # Even while all goes well, so that workers who join get their share.
                if time.monotonic() > self._looked + _SECONDS_BETWEEN_LOOKS:
                    self._count_workers(SECONDS_TO_RECOVER)
                if is_done:
                    break
            if (error := future.exception()) is not None:
                raise self._explained(error) from error
        played: tuple[Any, float] | AffrayError = pickle.loads(future.result())
        if isinstance(played, AffrayError):
            raise played
        return played

    def close(self) -> None:
        """The scheduler drops the tasks of a client that has left."""
        self._pending.clear()
        self._opened.close()

    def _connected(self, stack: ExitStack) -> Any:
        try:
            from distributed import Client
        except ImportError as error:
            raise AffrayError(
                f"a cluster needs Dask ({error}). Run `pip install '.[cluster]'` in Affray's folder."
            ) from None
        # Dask logs tracebacks for the failures that are reported here in a line.
        for logger in map(logging.getLogger, _DASK_LOGGERS):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        try:
            client: Any = Client(self.address, timeout=SECONDS_TO_START, set_as_default=False, name="affray")
        except Exception as error:  # whatever else listens at the address may cause any
            reason = str(error.__cause__ or error).rpartition(">: ")[2] or type(error).__name__
            raise AffrayError(
                f"no Dask scheduler can be reached at {self.address} ({reason}). "
                "Check that `dask scheduler` is running, and the address that it prints."
            ) from error
        stack.callback(_leave, client)
        # Or what other clients' tasks print would land among the results.
        client.unsubscribe_topic("print")
        return client

    @contextmanager
    def _minding_the_scheduler(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            is_lost = isinstance(error, OSError | CancelledError) or self._client.status != "running"
            if isinstance(error, AffrayError) or not is_lost:
                raise
            raise AffrayError(
                f"the scheduler at {self.address} stopped answering, or dropped the batch, before the work was done."
            ) from error

    def _count_workers(self, patience: float) -> None:
        """Processes and not threads, since each plays one range at a time."""
        give_up = time.monotonic() + patience
        while self._client.status == "running":
            if workers := self._client.nthreads(callback_timeout=patience):
                self.count, self._looked = len(workers), time.monotonic()
                return
            if time.monotonic() > give_up:
                raise AffrayError(
                    f"the scheduler at {self.address} has had no workers for {patience:g} seconds. "
                    f"Start some with `dask worker {self.address} --nworkers=-1 --nthreads 1`."
                )
            self._watch.raise_if_cancelled()
            time.sleep(SECONDS_TO_NOTICE)
        raise ConnectionError

    def _check_workers(self) -> None:
        """Names a worker that cannot play. One that is late or silent is caught by the check in every range."""
        call = pickle.dumps(_Call(remote.objection, remote.fingerprint()))
        try:
            answers = self._client.run(pickle.loads, call, on_error="return", callback_timeout=SECONDS_TO_START)
        except TimeoutError:
            return
        for worker, answer in sorted(answers.items()):
            if isinstance(answer, str | ImportError):
                raise _unfit(f"the worker at {worker}", answer)

    def _explained(self, error: BaseException) -> AffrayError:
        from distributed import KilledWorker

        if isinstance(error, ImportError):
            self._check_workers()
            return _unfit("a worker", error)
        if isinstance(error, KilledWorker):
            return AffrayError(
                f"{error.allowed_failures + 1} workers in turn died while they held the same fights, "
                f"the last at {error.last_worker.address}. Their logs may say why."
            )
        return AffrayError(f"a worker of the cluster raised {error!r}. Its log may say more.")


def _unfit(worker: str, fault: str | ImportError) -> AffrayError:
    if isinstance(fault, ImportError) and (module := fault.name) is not None:
        if module == "affray":
            fault = "does not have Affray installed"
        elif module.startswith("affray."):
            fault = "has another version of Affray's engine"
        else:
            fault = f"cannot import Affray ({fault})"
    return AffrayError(f"{worker} {fault}. Install this machine's Affray on every worker, and start them again.")


def _leave(client: Any) -> None:
    # The results are in, or a better error is on its way.
    with suppress(OSError):
        client.close(timeout=SECONDS_TO_START)
