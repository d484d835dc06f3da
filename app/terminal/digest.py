"""A digest on the terminal, which leaves out its charts."""

from collections.abc import Callable, Iterable

from rich.console import Console
from rich.text import Text

from affray.digests.digest import Digest, Lines, Toned
from affray.engine.base.text import made_plain
from affray.terminal.console import open_console, print_indented, print_points, print_table, print_unmodelled

_COLOURS = {
    **{"trivial": "cyan", "easy": "green", "fair": "yellow", "hard": "magenta", "deadly": "red"},
    **{"met": "green", "between": "yellow", "out of reach": "red"},
}
_SCREEN = 24  # lines


def print_digest(digest: Digest) -> None:
    _write(open_console(), digest)


def fitting_the_screen(digests: Callable[[int], Iterable[Digest]]) -> Digest:
    """`digests` takes a width, and gives ever shorter ones. This is the first that fits, or else the last."""
    console = open_console()
    for digest in digests(console.width):
        with console.capture() as written:
            _write(console, digest)
        if written.get().count("\n") <= _SCREEN:
            break
    return digest


def _write(console: Console, digest: Digest) -> None:
    word = (digest.word.upper(), verdict_style(digest.tone))
    subject = f"{digest.team and ' for '}{digest.team}{digest.word and ': '}"
    console.print(Text.assemble(word, made_plain(subject), (made_plain(digest.name), "bold")))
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
        print_table(console, block.headings, ([*map(cell_text, row)] for row in block.rows), block.align)
        if block.note:
            print_indented(console, block.note, "dim")
    print_points(console, "Assumed", digest.assumptions)
    print_unmodelled(console, digest.unmodelled)
    console.print(f"\n{digest.footer}", style="bold")
    width = max((len(what) for what, _ in digest.commands), default=0)
    for what, command in digest.commands:
        # Never wrapped, so that a command can be copied whole.
        console.print(f"  {what:{width}}   {command}", soft_wrap=True)


def verdict_style(tone: str) -> str:
    return f"bold {_COLOURS.get(tone, '')}"


def cell_text(cell: object) -> str | Text:
    if not isinstance(cell, Toned):
        return str(cell)
    colour = _COLOURS.get(cell.tone, "white")
    return Text(made_plain(cell.text), f"black on {colour}" if cell.is_filled else colour)
