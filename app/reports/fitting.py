"""How a table is fitted to a narrow screen, in a page that has no script to measure it with."""

from typing import NamedTuple

from rich.cells import cell_len

from affray.terminal.digest import Table, Toned

# In rem, and on the wide side, since the reader's font is not known.
_LETTER, _MARGINS = 0.56, 0.65
# In letters.
_NOT_WORTH_WRAPPING, _WIDEST_CELL = 9, 11


class Fit(NamedTuple):
    least_width: float  # with its words wrapped. With less room, each row is laid out as a card.
    titles: int  # how many columns head a card
    cell_width: float  # of each of the others, on a card


def fit_of(table: Table) -> Fit:
    columns = [
        [cell.text if isinstance(cell, Toned) else str(cell) for cell in column]
        for column in zip(table.headings, *table.rows, strict=True)
    ]
    letters = sum(_longest_word(column) for column in columns)
    # A first column with gaps, such as a mark on the best row, does not say what a row is.
    titles = 1 if all(columns[0][1:]) else 2
    widest = max((cell_len(text) for column in columns[titles:] for text in column), default=0)
    return Fit(
        round(_LETTER * letters + _MARGINS * len(columns), 1), titles, round(_LETTER * min(widest, _WIDEST_CELL), 1)
    )


def _longest_word(column: list[str]) -> int:
    whole_cells = (min(cell_len(text), _NOT_WORTH_WRAPPING) for text in column[1:])
    return max([0, *whole_cells, *(cell_len(word) for text in column for word in text.split())])
