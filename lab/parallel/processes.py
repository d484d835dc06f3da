"""One worker process of this machine, and the pipe to it.

Each has a pipe of its own. Executors, loky's and Python's alike, share one among their workers: there, a worker that
dies half way through an answer blocks the rest, and none can be stopped without stopping all.
"""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from affray.engine.base.errors import AffrayError
from affray.lab.fights.plugins import load_agent
from affray.lab.parallel.parcels import unpacked
from affray.lab.parallel.workers import timed

_SECONDS_OF_GRACE = 1.0  # for a range that nobody wants any more, since a new worker is slow to start

# A part with its seconds; or a user's mistake; or None, if the range is better played somewhere else.
Answer = tuple[Any, float] | AffrayError | None


def can_fork() -> bool:
    """A fork may hang on a lock that another thread held, and macOS's own libraries start threads unseen."""
    is_allowed = multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    return sys.platform == "linux" and is_allowed and threading.active_count() == 1


class WorkerProcess:
    def __init__(self, *, forked: bool) -> None:
        """loky starts a fresh interpreter, alike on every system, and does not run the user's script again in it."""
        if forked:
            context: Any = multiprocessing.get_context("fork")
        else:
            from loky.backend import get_context

            context = get_context("loky")
        self._pipe, far_end = multiprocessing.Pipe()
        with far_end:
            self._process = context.Process(target=_serve, args=(far_end, self._pipe if forked else None), daemon=True)
            self._process.start()
        self._is_ready, self._is_forked = False, forked
        # A fork may still have a handler of its parent's for SIGTERM. loky has no `kill`.
        self._stop = self._process.kill if forked else self._process.terminate

    def is_alive(self) -> bool:
        return not self._pipe.closed and self._process.is_alive()

    def is_starting(self) -> bool:
        """Not while another thread is in `play`. A fork is there at once, and one that has died is not starting."""
        try:
            return not (self._is_forked or self._is_ready or self._pipe.poll())
        except OSError:
            return False

    def play(self, parcel: bytes, start: int, stop: int, unwanted: threading.Event) -> Answer:
        try:
            # However long it takes to start, that is no reason to stop it.
            self._is_ready = self._is_ready or self._pipe.recv()
            if unwanted.is_set():
                return None
            self._pipe.send((parcel, start, stop))
            while True:
                is_last_chance = unwanted.is_set()
                if self._pipe.poll(_SECONDS_OF_GRACE):
                    played: Answer = self._pipe.recv()
                    return played
                if is_last_chance:
                    break
        except (EOFError, OSError):
            pass
        self.close()
        return None

    def terminate(self) -> None:
        """Unlike `close`, it is safe while another thread is in `play`."""
        self._stop()

    def close(self) -> None:
        self._stop()
        self._pipe.close()
        self._process.join()


def _serve(pipe: Any, inherited_end: Any) -> None:
    def listen() -> None:
        """In a thread, so that even a worker whose agent never returns leaves with its parent."""
        with suppress(EOFError, OSError):
            while True:
                orders.put(pipe.recv())
        os._exit(0)

    if inherited_end is not None:
        inherited_end.close()
    # A parent that ignores SIGTERM hands that on.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # Ctrl-C reaches the whole process group; the parent alone decides what to do about it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    orders: SimpleQueue[tuple[bytes, int, int]] = SimpleQueue()
    threading.Thread(target=listen, daemon=True).start()
    with suppress(OSError):
        pipe.send(True)
        while True:
            pipe.send(_played(*orders.get()))


def _played(parcel: bytes, start: int, stop: int) -> Answer:
    try:
        work = unpacked(parcel, load_agent)
    except AffrayError:
        return None
    try:
        return timed(work, start, stop)
    except AffrayError as error:
        return error
    except Exception:
        # The parent then meets the bug itself, with its whole traceback.
        return None
    finally:
        # A worker is stopped without warning, which would lose what an agent has printed.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
