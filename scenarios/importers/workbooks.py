"""The sheets of an xlsx workbook, as rows of text."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.scenarios.importers.report import Report, fitted, require_few
from affray.scenarios.importers.tables import Row, read_table

_MOST_UNZIPPED = 50_000_000
_MOST_CELLS = 2_000_000
_UNSAVED = "a formula with no saved result"


def read_workbook(raw: bytes, report: Report) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which are not read
            sheets = _sheets(raw, report.name)
    except ScenarioError:
        raise
    except Exception:  # the library raises whatever a damaged archive or its XML leads to
        raise ScenarioError(
            f"{report.name}: this is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV."
        ) from None
    for place, rows in sheets.items():
        try:
            if rows and not read_table(rows, report):
                report.warn(place, "no header with Level or Might was found, so this sheet is not read.")
        except ScenarioError as error:
            report.skipped.append(str(error))


def _sheets(raw: bytes, name: str) -> dict[str, list[Row]]:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        require_few(sum(part.file_size for part in archive.infolist()), _MOST_UNZIPPED, "bytes once unzipped", name)
    from openpyxl import load_workbook

    sheets = {}
    cells = 0
    # Only the workbook's formulas can tell an empty cell from one that was never calculated.
    with (
        closing(load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)) as results,
        closing(load_workbook(io.BytesIO(raw), read_only=True, keep_links=False)) as formulas,
    ):
        for sheet, twin in zip(results.worksheets, formulas.worksheets, strict=True):
            place = f"{name}: sheet {fitted(sheet.title, 40)!r}"
            rows = {}
            for number, (values, written) in enumerate(zip(_cells(sheet), _cells(twin), strict=True), 1):
                cells += len(values) + 1
                require_few(cells, _MOST_CELLS, "cells", name)
                texts = [_text(*pair) for pair in zip(values, written, strict=True)]
                while texts and not texts[-1]:
                    texts.pop()
                if texts:
                    rows[f"{name}: row {number}" if len(results.worksheets) == 1 else f"{place}, row {number}"] = texts
            width = max(map(len, rows.values()), default=0)
            require_few(width * len(rows), _MOST_CELLS, "cells", name)
            sheets[place] = [Row(where, texts + [""] * (width - len(texts))) for where, texts in rows.items()]
    return sheets


def _cells(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs write the size wrongly
    yield from sheet.iter_rows()


def _text(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        return _UNSAVED if written.data_type == "f" and cell.data_type == "n" else ""
    if isinstance(value, datetime.date):
        return f"the date {value.isoformat()[:10]}"  # what a spreadsheet makes of "3-10"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
