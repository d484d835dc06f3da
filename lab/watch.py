"""Following a long job as it goes, and cancelling it."""

from collections.abc import Callable
from typing import Any

from affray.engine.base.errors import AffrayError

Progress = Callable[[int], None]


class JobCancelledError(AffrayError):
    """A job was cancelled, and has no result to give."""


# Where Ctrl-C is Python's own, as in a script, it ends a job as cancelling does.
STOPS = (JobCancelledError, KeyboardInterrupt)


class Watch:
    """Give it to a job as `watch`. Both callbacks run in the job's thread, and the job waits for them.

    `on_result` gets ever better results, at most one every `interval` seconds; the final one is the job's to return.
    `on_progress` gets the number of fights played, and the number planned or None.
    """

    def __init__(
        self,
        on_result: Callable[[Any], None] | None = None,
        on_progress: Callable[[int, int | None], None] | None = None,
        *,
        interval: float = 0.1,
    ) -> None:
        self.on_result, self.on_progress, self.interval = on_result, on_progress, interval
        self.is_cancelled = False

    def cancel(self) -> None:
        """It takes no lock and returns at once, so any thread or signal handler may call it."""
        self.is_cancelled = True

    def raise_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise JobCancelledError("the job was cancelled.")
