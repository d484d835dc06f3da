"""What stands on standard error while a job runs: a bar, and above it the result so far. It is wiped at the end."""

import sys
import time
from typing import TYPE_CHECKING, Self

from rich.console import Console, Group, RenderableType
from rich.constrain import Constrain
from rich.live import Live
from rich.progress import BarColumn, Progress, TimeRemainingColumn
from rich.segment import Segment, SegmentLines
from rich.text import Text

from affray.engine.base.text import made_plain
from affray.terminal.console import open_console, table_of
from affray.terminal.digest import cell_text, verdict_style

if TYPE_CHECKING:
    from affray.digests.digest import Table
    from affray.digests.previews import Preview

_SECONDS_BEFORE_A_BAR = 0.15
_SECONDS_A_DRAWING = 0.08
# The terminal echoes "^C" after the bar. If that began a new line, the top line would not be wiped.
_ROOM_FOR_ECHOES = len("^C^C") + 1
_ROWS_OF_THE_BAR = 2  # its own, and the one that the cursor visits as all is wiped

_Lines = list[list[Segment]]


class ProgressDisplay:
    """Alone, the bar appears once the job has proved slow enough to want one."""

    def __init__(self) -> None:
        self.console = open_console(stderr=True)
        self._bar = Progress("Fighting", BarColumn(), "{task.description}", TimeRemainingColumn(), console=self.console)
        self._task = self._bar.add_task("", total=None)
        self._above: _Lines = []
        self._next_drawing = time.monotonic() + _SECONDS_BEFORE_A_BAR
        # No refresh thread, which would rule out forking the workers. What goes to a file must stay in that file.
        self._live = Live(console=self.console, transient=True, auto_refresh=False, redirect_stdout=sys.stdout.isatty())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live.is_started:
            # Stopping draws once more, uncropped, and the window may have shrunk since.
            self._live.update("")
            self._live.stop()

    def put_above(self, preview: "Preview") -> None:
        """It is drawn with the next count."""
        self._above = _fitted(self.console, preview)
        self._next_drawing = 0

    def count(self, played: int, planned: int | None) -> None:
        if time.monotonic() < self._next_drawing:
            return
        self._next_drawing = time.monotonic() + _SECONDS_A_DRAWING
        if played and not planned:
            self._bar.columns = self._bar.columns[:3]
        count = f"{played:,}/{planned:,}" if planned else f"{played:,} fights" if played else ""
        self._bar.update(self._task, completed=played, total=planned, description=count)
        bar = Constrain(self._bar, max(1, self.console.width - _ROOM_FOR_ECHOES))
        self._live.start()
        self._live.update(Group(SegmentLines(self._above, new_lines=True), bar), refresh=True)


def _fitted(console: Console, preview: "Preview") -> _Lines:
    """What scrolls off the top cannot be wiped. The sentences give way first, and then the foot of the tables."""

    def lines_of(*parts: RenderableType) -> _Lines:
        return console.render_lines(Group(*parts), pad=False)

    room = max(0, console.height - _ROWS_OF_THE_BAR)
    heading = lines_of(_heading(preview))
    tables = lines_of(*(part for table in preview.tables for part in ("", _within(console, table))), "")
    lead: _Lines = []
    for sentence in preview.lead:
        if len(heading + (longer := lead + lines_of(made_plain(sentence))) + tables) > room:
            break
        lead = longer
    return [*heading, *lead, *tables][:room]


def _heading(preview: "Preview") -> Text:
    if preview.verdict is None:
        return Text(preview.heading, "bold")
    verdict = (preview.verdict.text.upper(), verdict_style(preview.verdict.tone))
    return Text.assemble((f"{preview.heading}: ", "bold"), verdict, f" for {made_plain(preview.team)}")


def _within(console: Console, table: "Table") -> RenderableType:
    """One that is too wide is turned on its side, if that helps."""

    def width_of(form: RenderableType) -> int:
        return console.measure(form, options=console.options.update_width(sys.maxsize)).maximum

    upright = table_of(table.headings, (map(cell_text, row) for row in table.rows), table.align)
    if width_of(upright) <= console.width:
        return upright
    headings, *rows = zip(table.headings, *table.rows, strict=True)
    turned = table_of(map(str, headings), (map(cell_text, row) for row in rows), "l".ljust(len(headings), "r"))
    return min(upright, turned, key=width_of)
