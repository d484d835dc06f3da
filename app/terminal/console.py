"""Writing to a terminal. Users' text is never read as markup."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from affray.engine.base.text import made_plain
from affray.words import gaps_by_owner

_WIDTH_WHEN_PIPED = 110


def open_console(*, stderr: bool = False) -> Console:
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else _WIDTH_WHEN_PIPED
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def print_table(console: Console, headings: Sequence[str], rows: Iterable[Sequence[str | Text]], align: str) -> None:
    """`align` has a letter for each column: l or r."""
    table = Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1))
    for heading, side in zip(headings, align, strict=True):
        table.add_column(Text(made_plain(heading)), justify="left" if side == "l" else "right", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else Text(made_plain(cell)) for cell in row))
    for line in console.render_lines(Padding(table, (0, 0, 0, 2), expand=False), pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)


def print_indented(console: Console, text: str, style: str = "") -> None:
    for line in Text(made_plain(text)).wrap(console, max(20, console.width - 2)):
        console.print(f"  {line.plain.rstrip()}", style=style, soft_wrap=True)


def print_points(console: Console, heading: str, points: Sequence[str]) -> None:
    if points:
        console.print(f"\n{heading}", style="bold")
    for point in points:
        for number, line in enumerate(Text(made_plain(point)).wrap(console, max(20, console.width - 4))):
            console.print(f"  {' ' if number else '-'} {line.plain.rstrip()}", soft_wrap=True)


def print_unmodelled(console: Console, gaps: Sequence[str]) -> None:
    print_points(console, "Not modelled", gaps_by_owner(gaps))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int | None], None]]:
    """A bar that appears once the job has proved slow enough to want one."""
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    # No refresh thread, which would rule out forking the workers.
    bar = Progress(
        "Fighting",
        BarColumn(),
        "{task.description}",
        TimeRemainingColumn(),
        console=open_console(stderr=True),
        transient=True,
        auto_refresh=False,
    )
    task = bar.add_task("", total=None)
    next_drawing = time.monotonic() + 0.15

    def show(played: int, planned: int | None) -> None:
        nonlocal next_drawing
        if time.monotonic() >= next_drawing:
            next_drawing = time.monotonic() + 0.08
            if not planned:
                bar.columns = bar.columns[:3]
            count = f"{played:,}/{planned:,}" if planned else f"{played:,} fights"
            bar.update(task, completed=played, total=planned, description=count)
            bar.start()
            bar.refresh()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
