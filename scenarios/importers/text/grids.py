"""The tables in a note. One with a combatant to a row is set apart, and any other becomes labelled lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from affray.engine.base.terms import STATS
from affray.scenarios.importers.tables import MOST_COLUMNS, is_header, without_float_error
from affray.scenarios.importers.text.markup import Line, row_of
from affray.scenarios.importers.wording.labels import (
    OF_COMBATANTS,
    OF_THINGS,
    WOUNDS,
    column_of,
    label_of,
    stat_word,
    wound_words_in,
)
from affray.scenarios.importers.wording.numbers import is_blank
from affray.scenarios.importers.wording.things import names_a_being, names_a_thing

Grid = list[Line]

_ROLL = re.compile(r"(?i)\d?d[\d%]+|#|no\.?|roll.*")
_PART_OF_A_SHEET = ("weapon", "trained", "abilities", "cyphers")
_ONLY_TITLES = re.compile(r"(?i)(?:stat|attribute|field|property|key|trait)s? values?|")


def without_tables(lines: Sequence[Line]) -> tuple[list[Line], list[Grid]]:
    """The lines that are left, and the tables that have a name and a level to a row."""
    kept: list[Line] = []
    rosters: list[Grid] = []
    grid: Grid = []
    for line in (*lines, None):
        if grid and (line is None or line.after_gap or not line.cells):
            if _is_roster(grid):
                rosters.append(grid)
            else:
                made = list(_wound_rows(grid) or _as_lines(_turned(grid) if _runs_across(grid) else grid))
                kept += [replace(each, cells=(), after_gap=not n and grid[0].after_gap) for n, each in enumerate(made)]
            grid = []
        if line and (not line.cells or any(line.cells)):
            (grid if line.cells else kept).append(line)
    return kept, rosters


def lines_of_form(rows: Sequence[tuple[int, Sequence[str]]]) -> Iterator[Line]:
    """An empty row parts two tables, and a row of one cell is a line of text."""
    last = -1
    for number, cells in rows:
        if filled := [without_float_error(cell) for cell in cells if cell.strip()]:
            # The corner over a table's row titles is empty.
            has_corner = not cells[0].strip() and len(filled) > 1 and all(map(stat_word, filled))
            row = row_of(number, [""] * has_corner + filled, after_gap=number > last + 1)
            yield row if filled[1:] else replace(row, cells=())
            last = number


def rows_of(roster: Grid) -> tuple[Grid, Grid]:
    """The header with the rows that are combatants; and the other rows, each with its name for its text."""
    roster = _turned(roster) if _has_one_to_a_column(roster) else roster
    header, *rows = roster
    columns = [column_of(cell) for cell in header.cells]
    if any(column in OF_COMBATANTS for column in columns):
        return roster, []
    name_at = columns.index("name") if "name" in columns else int(_ROLL.fullmatch(header.cells[0]) is not None)
    title = header.cells[name_at]
    named = [replace(row, text=row.cells[name_at]) for row in rows if len(row.cells) > name_at]
    is_of_things = header.is_among_things or "name" not in columns or any(each in OF_THINGS for each in columns)
    beings = [
        row
        for row in named
        if names_a_being(title) or names_a_being(row.text) or not (is_of_things or names_a_thing(row.text))
    ]
    beings = [] if names_a_thing(title) else beings
    orders = {row.order for row in beings}
    header = replace(header, cells=(*header.cells[:name_at], "Name", *header.cells[name_at + 1 :]))
    return [header, *beings] if beings else [], [row for row in named if row.order not in orders]


def _is_roster(grid: Grid) -> bool:
    header = grid[0].cells
    columns = [column_of(cell) for cell in header[:MOST_COLUMNS]]
    if columns[0] in _PART_OF_A_SHEET or _is_of_stats(grid) or len(grid) < 2:
        return False
    if _has_one_to_a_column(grid):
        return True
    if not is_header(header) and not ("level" in columns[1:] and is_header(("Name", *header))):
        return False
    return "name" in columns or len(grid) > 2 or columns[0] in (None, "item")


def _is_of_stats(grid: Grid) -> bool:
    """Whether it has one PC's stats along one side, and Pool and Edge along the other."""
    top = {stat_word(cell) for cell in grid[0].cells[:MOST_COLUMNS]}
    side = {stat_word(row.cells[0]) for row in grid[1:]}
    return any(
        stats >= set(STATS) and parts & {"pool", "edge", "current"} for stats, parts in ((top, side), (side, top))
    )


def _has_one_to_a_column(grid: Grid) -> bool:
    """Whether the names run along the top, and the labels down the side."""
    names = grid[0].cells[1:]
    is_names = len(names) > 1 and all(name and not column_of(name) and not stat_word(name) for name in names)
    return is_names and not any(map(str.isdigit, names)) and is_header([row.cells[0] for row in grid[1:]])


def _runs_across(grid: Grid) -> bool:
    """Whether it is a row of labels over a row of values."""
    if len(grid) != 2 or _is_of_stats(grid):
        return False
    labels, values = grid[0].cells, grid[1].cells
    is_labels = not any(re.search(r"\d", cell) for cell in labels) and column_of(labels[0]) not in _PART_OF_A_SHEET
    return is_labels and (values[0][:1].isdigit() or sum(bool(label_of(cell)) for cell in labels) > len(labels) / 2)


def _turned(grid: Grid) -> Grid:
    columns = zip(
        *(row.cells[:MOST_COLUMNS] + ("",) * (len(grid[0].cells[:MOST_COLUMNS]) - len(row.cells)) for row in grid),
        strict=False,
    )
    turned = [replace(grid[0], cells=cells) for cells in columns]
    if _has_one_to_a_column(grid):
        turned[0] = replace(turned[0], cells=("Name", *turned[0].cells[1:]))
    return turned


def _wound_rows(grid: Grid) -> list[Line]:
    """A PC's table of wounds stays in its rows, which lean on the header."""
    corner, *titles = grid[0].cells
    is_of_wounds = len(titles) > 1 and all((column_of(cell) or "").startswith(WOUNDS) for cell in titles)
    is_of_wounds = is_of_wounds and "" not in wound_words_in(corner)
    return [replace(row, text="; ".join(filter(None, row.cells))) for row in grid] if is_of_wounds else []


def _as_lines(grid: Grid) -> Iterator[Line]:
    header, *rows = grid
    if _is_of_stats(grid):
        for row in rows:
            pairs = zip(header.cells[1:], row.cells[1:], strict=False)
            yield from (replace(row, text=f"{row.cells[0]} {top}: {cell}") for top, cell in pairs if not is_blank(cell))
    elif rows and not re.search(r"\d", header.text) and _lists_entries(header):
        if column_of(header.cells[0]) in _PART_OF_A_SHEET:
            yield replace(header, text=f"{header.cells[0]}:")
        for row in (each for each in rows if each.cells[0]):
            yield replace(row, text=_entry(header, row), is_item=True, is_among_things=True)
    else:
        for row in grid:
            is_among_things = row.is_among_things or _ROLL.fullmatch(header.cells[0]) is not None
            yield from (replace(row, text=text, is_among_things=is_among_things) for text in _labelled(row.cells))


def _lists_entries(header: Line) -> bool:
    return (
        column_of(header.cells[0]) in (*_PART_OF_A_SHEET, "name", "item", "artifacts")
        and len(header.cells) > 1
        and (column_of(header.cells[0]) != "name" or len(header.cells) > 2 or column_of(header.cells[1]) is not None)
    )


def _entry(header: Line, row: Line) -> str:
    """A weapon, a skill or the like, as in `Axe (heavy, Damage 6)`."""
    pairs = zip(header.cells[1:], row.cells[1:], strict=False)
    details = [f"{top} {cell}" if cell.isdigit() else cell for top, cell in pairs if not is_blank(cell)]
    return f"{row.cells[0]} ({', '.join(details)})" if details else row.cells[0]


def _labelled(cells: Sequence[str]) -> list[str]:
    if len(cells) % 2 == 0 and column_of(cells[0]):
        return [f"{label.rstrip(':')}: {value}" for label, value in zip(cells[::2], cells[1::2], strict=True) if label]
    filled = [cell for cell in cells if cell]
    if _ONLY_TITLES.fullmatch(" ".join(filled)):
        return []
    is_pair = len(filled) == 2 and ":" not in filled[0][:-1]
    return [f"{filled[0].rstrip(':')}: {filled[1]}" if is_pair else "; ".join(filled)]
