"""Writing to a terminal. Users' text is never read as markup."""

import re
import shlex
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from affray.engine.text import made_plain, without_passwords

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


def gaps_by_owner(gaps: Sequence[str]) -> list[str]:
    """Those of one owner share a line."""
    by_owner: dict[str, list[str]] = {}
    for owner, _, gap in (each.partition(": ") for each in gaps):
        by_owner.setdefault(owner, []).append(gap)
    return [f"{owner}: {'; '.join(own)}" for owner, own in by_owner.items()]


def command_line(store: str | None, *words: str) -> str:
    """`store` is what --store was given as, if it was."""
    return shell_line(["affray", *words, *(() if store is None else ("--store", without_passwords(store)))])


def shell_line(words: Iterable[str]) -> str:
    """Quoted for this platform's shell, to be copied and run."""
    quote = _quoted_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(made_plain(word)) for word in words)


def _quoted_for_windows(word: str) -> str:
    """For both PowerShell and cmd, which `subprocess.list2cmdline` is not: it leaves & and $ to the shell."""
    if re.fullmatch(r"[\w./:\\=+-]+", word):
        return word
    # Only PowerShell reads a backtick as an escape. cmd keeps it, but runs nothing that is within the quotes.
    escaped = re.sub("[`$\u201c-\u201e]", r"`\g<0>", word)
    return '"' + re.sub(r'\\+(?="|$)', r"\g<0>\g<0>", escaped).replace('"', '""') + '"'


def replay_command(reference: str, store: str | None, fight: int | str | None = None) -> str:
    return command_line(store, "replay", reference, *(() if fight is None else ("--fight", str(fight))))


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(rate: float, places: int = 1) -> str:
    """Never rounds a thing that happened to 0%, nor one that did not always happen to 100%."""
    if rate in (0, 1):
        return f"{rate:.0%}"
    least = 10.0 ** -(places + 2)
    if 0 < rate < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least < rate < 1 else f"{rate:.{places}%}"


def whole_percent(rate: float) -> str:
    return percent(rate, places=0)


def span(interval: tuple[float, float]) -> str:
    low, high = interval
    places = 2 if high - low < 0.002 else 1
    return f"{percent(low, places)} to {percent(high, places)}"


def outcome(winner: str | None, rounds: int) -> str:
    return f"{'a draw' if winner is None else f'won by {winner}'} in round {rounds}"


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int], None]]:
    """A bar that appears once the batch has proved slow enough to want one."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # No refresh thread: worker processes may be forked meanwhile.
    bar = Progress(
        "Fighting",
        BarColumn(),
        *([MofNCompleteColumn(), TimeRemainingColumn()] if total else ["{task.completed:,} fights"]),
        console=open_console(stderr=True),
        transient=True,
        auto_refresh=False,
    )
    task = bar.add_task("", total=total)
    next_drawing = time.monotonic() + 0.15

    def show(played: int) -> None:
        nonlocal next_drawing
        if time.monotonic() >= next_drawing:
            next_drawing = time.monotonic() + 0.08
            bar.update(task, completed=played)
            bar.start()
            bar.refresh()

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
