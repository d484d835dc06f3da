"""A long job at the terminal: its progress is shown, and Ctrl-C cancels it."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from affray.cli.common import is_compiled
from affray.lab.watch import Watch

SLOW_SECONDS = 2.0


@contextmanager
def watching(*, hint: bool = True) -> Iterator[Watch]:
    """With `hint`, it says once how to get the fast build if the job drags."""
    bar = None
    if sys.stderr.isatty():
        from affray.terminal.console import progress_bar

        bar = progress_bar()
    hint_at = None if is_compiled() or not hint else time.monotonic() + SLOW_SECONDS

    def on_progress(played: int, planned: int | None) -> None:
        nonlocal hint_at
        if hint_at is not None and time.monotonic() > hint_at:
            hint_at = None
            # Plain print: while the bar is up it stands in for sys.stderr, and keeps the line above itself.
            print(
                "This is the pure Python build; the compiled one is far faster. To get it, install a C compiler "
                "and Python's headers, then run `pip install --force-reinstall .` in Affray's folder.",
                file=sys.stderr,
                flush=True,
            )
        if show:
            show(played, planned)

    watch = Watch(on_progress=on_progress)
    with bar or nullcontext(None) as show, _cancelled_by_ctrl_c(watch):
        yield watch


@contextmanager
def _cancelled_by_ctrl_c(watch: Watch) -> Iterator[None]:
    """A second Ctrl-C is Python's own, for a job that is stuck where it cannot notice the first."""

    def cancel(*_: object) -> None:
        watch.cancel()
        signal.signal(signal.SIGINT, signal.default_int_handler)

    # A command in the background ignores Ctrl-C, and must go on doing so.
    is_heard = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_heard or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, cancel)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
