"""A long job at the terminal: its progress and its result so far are shown, and Ctrl-C cancels it."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

from affray.cli.common import is_compiled, is_verbose
from affray.lab.watch import Watch

if TYPE_CHECKING:
    from affray.digests.previews import Preview
    from affray.terminal.progress import ProgressDisplay

    Previewer = Callable[[Any, int], Preview]  # from the result so far, which is at first None, and a width

SLOW_SECONDS = 2.0
# An estimate stands for this share of the time so far: it changes ever less, and should hold still to be read.
_SHARE_TO_STAND = 0.2
_MOST_SECONDS_TO_STAND = 1.0


@contextmanager
def watching(*, hint: bool = True, preview: Previewer | None = None) -> Iterator[Watch]:
    """With `hint`, it says once how to get the fast build if the job drags.

    Give no `preview` if a user's agent plays. What it prints in a worker would be wiped in the preview's stead.
    """
    display = None
    if sys.stderr.isatty():
        from affray.terminal.progress import ProgressDisplay

        display = ProgressDisplay()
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
        if display:
            display.count(played, planned)

    watch = Watch(on_progress=on_progress)
    with display or nullcontext(), _cancelled_by_ctrl_c(watch):
        if preview and display and display.console.is_interactive and not is_verbose():
            _show_previews(watch, preview, display)
        yield watch


def _show_previews(watch: Watch, preview: Previewer, display: ProgressDisplay) -> None:
    began = time.monotonic()

    def on_result(so_far: object) -> None:
        display.put_above(preview(so_far, display.console.width))
        watch.interval = min(_MOST_SECONDS_TO_STAND, _SHARE_TO_STAND * (time.monotonic() - began))

    watch.on_result = on_result
    on_result(None)
    display.count(0, None)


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
