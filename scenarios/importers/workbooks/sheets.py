"""Reads each sheet of a workbook as a table, but for what is hidden."""

from collections.abc import Iterable, Sequence

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers.containers import refusing_damage
from affray.scenarios.importers.report import Report, fitted, require_few, some_of
from affray.scenarios.importers.tables import MOST_COLUMNS, MOST_ROWS, Row, heads_a_list, is_header, read_table
from affray.scenarios.importers.text.stat_blocks import read_form
from affray.scenarios.importers.workbooks.cells import Sheet, SheetRow

_MOST_CELLS = 2_000_000
_MOST_NUMBERS_SHOWN = 10


def read_workbook(sheets: Iterable[Sheet], report: Report) -> None:
    with refusing_damage(report.name, "workbook"):
        loaded = _loaded(sheets, report.name)
    left_out = []
    for sheet, rows in loaded:
        place = f"{report.name}: sheet {fitted(sheet.title, 40)!r}"
        if sheet.is_hidden:
            left_out.append(f"{place}: this sheet is hidden, and is not read.")
            continue
        hidden = {row.number for row in rows if row.is_hidden and not is_header(list(row.cells.values()))}
        if hidden:
            numbers = some_of(list(map(str, sorted(hidden))), _MOST_NUMBERS_SHOWN)
            left_out.append(f"{place}: hidden rows are not read: {numbers}.")
        try:
            require_few(len(rows), MOST_ROWS, "rows", place)
            prefix = f"{report.name}: row" if len(loaded) == 1 else f"{place}, row"
            shown = [row for row in rows if row.number not in hidden]
            table = _table(shown, prefix, place)
            if any(heads_a_list(row.cells) for row in table):
                read_table(table, report)
            elif table and not _read_as_form([row.number for row in shown], table, place, report):
                left_out.append(f"{place}: no header with Level or Might was found, so this sheet is not read.")
        except ScenarioError as error:
            report.skipped.append(str(error))
    # If nothing was found, these are why.
    (report.warnings if report.found else report.skipped).extend(left_out)


def _read_as_form(numbers: Sequence[int], table: Sequence[Row], place: str, report: Report) -> bool:
    """Whether it held a combatant, with each label beside its value."""
    own = Report(place, report.as_is, report.rules)
    read_form([(number, row.cells) for number, row in zip(numbers, table, strict=True)], own)
    for found in own.found:
        report.add(found)
    report.warnings += own.warnings
    report.skipped += own.skipped
    return bool(own.found or own.skipped)


def _loaded(sheets: Iterable[Sheet], name: str) -> list[tuple[Sheet, list[SheetRow]]]:
    loaded = []
    cells = 0
    for sheet in sheets:
        rows = []
        for row in () if sheet.is_hidden else sheet.rows:
            cells += len(row.cells) + 1
            require_few(cells, _MOST_CELLS, "cells", name)
            rows += [row] if row.cells else []
            if len(rows) > MOST_ROWS:
                break  # enough to refuse the sheet
        loaded.append((sheet, rows))
    return loaded


def _table(rows: Sequence[SheetRow], prefix: str, place: str) -> list[Row]:
    """Empty columns are left out, so that a far-off cell costs nothing."""
    columns = sorted({column for row in rows for column in row.cells})
    require_few(len(columns), MOST_COLUMNS, "columns", place)
    return [Row(f"{prefix} {row.number}", [row.cells.get(column, "") for column in columns]) for row in rows]
