"""A digest as a report: one HTML page that has no script and fetches nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from affray.digests.digest import Chart, Digest, Table, Toned
from affray.reports.charts import draw
from affray.reports.notable_fights import NarratedFight
from affray.reports.templates import templates
from affray.words import gaps_by_owner

# In rem, and on the wide side, since the reader's font is not known.
_LETTER, _MARGINS = 0.56, 0.65
# In letters.
_NOT_WORTH_WRAPPING, _WIDEST_CELL = 9, 11


class Extras(NamedTuple):
    """What a report shows besides its digest."""

    fights: Sequence[NarratedFight]
    charts: Sequence[Chart] = ()
    heading: str = ""  # with one, its charts stand apart from the digest's


def report_page(digest: Digest, extras: Extras, warnings: Sequence[str], command: str) -> str:
    galleries = [("", digest.charts), (extras.heading, extras.charts)]
    if not extras.heading:
        galleries = [("", [*extras.charts, *digest.charts])]
    environment = templates()
    environment.filters |= {"fit": _fit_of, "draw": draw}
    environment.tests |= {
        "table": lambda block: isinstance(block, Table),
        "toned": lambda cell: isinstance(cell, Toned),
    }
    return environment.get_template("report.html").render(
        digest=digest,
        galleries=[(heading, charts) for heading, charts in galleries if charts],
        narrated=extras.fights,
        unmodelled=gaps_by_owner(digest.unmodelled),
        warnings=warnings,
        command=command,
    )


class _Fit(NamedTuple):
    """How a table is fitted to a narrow screen, in a page that has no script to measure it with."""

    least_width: float  # with its words wrapped. With less room, each row is laid out as a card.
    titles: int  # how many columns head a card
    cell_width: float  # of each of the others, on a card


def _fit_of(table: Table) -> _Fit:
    columns = [
        [cell.text if isinstance(cell, Toned) else str(cell) for cell in column]
        for column in zip(table.headings, *table.rows, strict=True)
    ]
    letters = sum(_longest_word(column) for column in columns)
    # A first column with gaps, such as a mark on the best row, does not say what a row is.
    titles = 1 if all(columns[0][1:]) else 2
    widest = max((cell_len(text) for column in columns[titles:] for text in column), default=0)
    return _Fit(
        round(_LETTER * letters + _MARGINS * len(columns), 1), titles, round(_LETTER * min(widest, _WIDEST_CELL), 1)
    )


def _longest_word(column: list[str]) -> int:
    whole_cells = (min(cell_len(text), _NOT_WORTH_WRAPPING) for text in column[1:])
    return max([0, *whole_cells, *(cell_len(word) for text in column for word in text.split())])
