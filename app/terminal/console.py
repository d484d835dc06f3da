"""Writing to a terminal. Users' text is never read as markup."""

import sys
from collections.abc import Iterable, Sequence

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


def table_of(headings: Iterable[str], rows: Iterable[Iterable[str | Text]], align: str) -> Padding:
    """`align` has a letter for each column: l or r."""
    table = Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1))
    for heading, side in zip(headings, align, strict=True):
        table.add_column(Text(made_plain(heading)), justify="left" if side == "l" else "right", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else Text(made_plain(cell)) for cell in row))
    return Padding(table, (0, 0, 0, 2), expand=False)


def print_table(console: Console, headings: Sequence[str], rows: Iterable[Sequence[str | Text]], align: str) -> None:
    for line in console.render_lines(table_of(headings, rows, align), pad=False):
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
