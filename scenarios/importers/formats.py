"""Tells a file's format from what it holds, and hands it to its reader."""

import re
from pathlib import Path

from affray.engine.base.errors import ScenarioError
from affray.engine.base.text import made_plain
from affray.scenarios.document.files import decode, read_bytes
from affray.scenarios.importers.containers import unzipped
from affray.scenarios.importers.json_files import read_json
from affray.scenarios.importers.own_output import is_own_output
from affray.scenarios.importers.report import Imported, NothingToImportError, Report
from affray.scenarios.importers.tables import delimited_rows, form_rows, read_table
from affray.scenarios.importers.text.front_matter import FRONT_MATTER
from affray.scenarios.importers.text.stat_blocks import read_form, read_stat_blocks
from affray.scenarios.importers.workbooks.sheets import read_workbook
from affray.scenarios.importers.yaml_files import is_named_yaml, read_yaml, yaml_entries

MOST_BYTES = 50_000_000

_NOT_READ = {
    b"{\\rtf": "rich text. Save it as docx or plain text",
    b"SQLite format": "a database. From Foundry, use an actor's 'Export Data'",
}
_JSON = re.compile(r'\[?\s*+\{\s*+["}]|\[\s*+[\[\]]\s*+(?:[\[{]|$)')
_FENCED = re.compile(r"```(?:json|jsonl|db|ya?ml|csv|tsv)?\n(.*)\n```", re.DOTALL | re.IGNORECASE)


def import_file(path: Path, *, as_is: bool = False, rules: str | None = None) -> Imported:
    """Every creature and PC in a file. If there is none, `ScenarioError` says why. PCs are rested unless `as_is`."""
    return import_bytes(read_bytes(path, MOST_BYTES), str(path), as_is=as_is, rules=rules)


def import_bytes(raw: bytes, name: str, *, as_is: bool = False, rules: str | None = None) -> Imported:
    """The same for what was read already. Messages call it `name`."""
    report = Report(made_plain(name), as_is, rules)
    if len(raw) > MOST_BYTES:
        raise ScenarioError(f"{report.name}: this is over {MOST_BYTES // 10**6} MB, too large to import.")
    for start, what in _NOT_READ.items():
        if raw.startswith(start):
            raise ScenarioError(f"{report.name}: this is {what}.")
    if raw.startswith(b"PK\x03\x04"):
        return _read_archive(unzipped(raw, report.name), report)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        from affray.scenarios.importers.workbooks.xls import xls_sheets

        read_workbook(xls_sheets(raw, report.name), report)
    elif raw[:1024].lstrip().startswith(b"%PDF"):
        from affray.scenarios.importers.pdf.documents import read_pdf

        return read_pdf(raw, report)
    else:
        _read_text(decode(raw, report.name, report.warnings.append), report)
    return report.finished()


def _read_archive(parts: dict[str, bytes], report: Report) -> Imported:
    kinds = parts.get("[Content_Types].xml", b"") + parts.get("mimetype", b"")
    if b"wordprocessingml" in kinds and any(path.startswith("word/") for path in parts):
        from affray.scenarios.importers.docx import read_docx

        return read_docx(parts, report)
    if b"spreadsheetml.worksheet" in kinds or "xl/workbook.xml" in parts:
        from affray.scenarios.importers.workbooks.xlsx import xlsx_sheets

        read_workbook(xlsx_sheets(parts), report)
    elif b"opendocument.spreadsheet" in kinds:
        from affray.scenarios.importers.workbooks.ods import ods_sheets

        read_workbook(ods_sheets(parts, report.name), report)
    else:
        raise ScenarioError(
            f"{report.name}: this is not an xlsx, ods or docx file. Save it as one, or unzip it if it is a zip."
        )
    return report.finished()


def _read_text(text: str, report: Report) -> None:
    if not text.strip():
        raise ScenarioError(f"{report.name}: this is empty.")
    if re.match(r'\s*\{\s*"affray"\s*:\s*"fight log"', text):
        raise ScenarioError(f"{report.name}: this is a fight log. `affray import` stores logs that are named alone.")
    if is_own_output(text):
        raise NothingToImportError(f"{report.name}: this is a report that Affray wrote. Name the scenario's files.")
    if fenced := _FENCED.fullmatch(text.strip()):
        text = "\n" + fenced[1]
    uncommented = re.sub(r"(?m)^//.*", "", text)
    if _JSON.match(uncommented.lstrip()):
        read_json(uncommented, report)
    elif FRONT_MATTER.match(text.lstrip()) and not is_named_yaml(report.name):
        read_stat_blocks(text, report)
    elif (entries := yaml_entries(text, report.name)) is not None:
        read_yaml(entries, report)
    elif (rows := delimited_rows(text, report.name)) is not None:
        read_table(rows, report)
    elif form := form_rows(text, report.name):
        read_form(form, report)
    else:
        read_stat_blocks(text, report)
