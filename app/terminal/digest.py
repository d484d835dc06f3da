"""A result in words and tables, which the terminal and a report both show."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from affray.engine.base.text import made_plain
from affray.terminal.console import open_console, print_indented, print_points, print_table, print_unmodelled

_COLOURS = {
    **{"trivial": "cyan", "easy": "green", "fair": "yellow", "hard": "magenta", "deadly": "red"},
    **{"met": "green", "between": "yellow", "out of reach": "red"},
}


@dataclass(frozen=True)
class Toned:
    """A cell in the colour of a verdict."""

    text: str
    tone: str
    is_filled: bool = False


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]  # of text, plain or toned
    align: str  # a letter for each column: l or r
    title: str = ""
    note: str = ""


@dataclass(frozen=True)
class Lines:
    lines: Sequence[str]
    title: str = ""


@dataclass(frozen=True)
class Digest:
    word: str  # a verdict or a status
    subject: str  # what joins it to the name
    name: str
    lead: Sequence[str]
    blocks: Sequence[Table | Lines]
    assumptions: Sequence[str]
    unmodelled: Sequence[str]
    footer: str
    commands: Sequence[tuple[str, str]] = ()  # each with what it is for


def print_digest(digest: Digest) -> None:
    _write(open_console(), digest)


def height_of(digest: Digest) -> int:
    """In lines of this terminal."""
    console = open_console()
    with console.capture() as written:
        _write(console, digest)
    return written.get().count("\n")


def _write(console: Console, digest: Digest) -> None:
    word = (digest.word.upper(), f"bold {_COLOURS.get(digest.word, '')}")
    console.print(Text.assemble(word, made_plain(digest.subject), (made_plain(digest.name), "bold")))
    for line in digest.lead:
        console.print(made_plain(line))
    for block in digest.blocks:
        if isinstance(block, Lines) and block.title:
            print_points(console, made_plain(block.title), block.lines)
            continue
        console.print()
        if isinstance(block, Lines):
            for line in block.lines:
                print_indented(console, line)
            continue
        if block.title:
            console.print(made_plain(block.title), style="bold")
        print_table(console, block.headings, ([_text(cell) for cell in row] for row in block.rows), block.align)
        if block.note:
            print_indented(console, block.note, "dim")
    print_points(console, "Assumed", digest.assumptions)
    print_unmodelled(console, digest.unmodelled)
    console.print(f"\n{digest.footer}", style="bold")
    width = max((len(what) for what, _ in digest.commands), default=0)
    for what, command in digest.commands:
        # Never wrapped, so that a command can be copied whole.
        console.print(f"  {what:{width}}   {command}", soft_wrap=True)


def _text(cell: object) -> str | Text:
    if not isinstance(cell, Toned):
        return str(cell)
    colour = _COLOURS.get(cell.tone, "white")
    return Text(made_plain(cell.text), f"black on {colour}" if cell.is_filled else colour)
