"""The actors of a pack that is a folder. Each item and effect of an actor is a record of its own there."""

from pathlib import Path
from typing import Any

from affray.engine.base.errors import ScenarioError
from affray.engine.base.text import made_plain
from affray.scenarios.importers.foundry.actors import read_actors
from affray.scenarios.importers.foundry.documents import Document
from affray.scenarios.importers.foundry.leveldb import records_in
from affray.scenarios.importers.json_files import loaded
from affray.scenarios.importers.report import MOST_ENTRIES, MOST_PARTS, Imported, Report, quoted, require_few

_HOLDERS = (b"!actors!", b"!adventures!")
_EMBEDDED = {"items": b"!actors.items!", "effects": b"!actors.effects!"}


def import_pack(folder: Path, *, as_is: bool = False, rules: str | None = None) -> Imported:
    """They come in the order of their names, as Foundry lists them."""
    report = Report(made_plain(str(folder)), as_is, rules)
    records = records_in(folder, (*_HOLDERS, *_EMBEDDED.values()))
    keys = [key for key in records if key.startswith(_HOLDERS)]
    require_few(len(keys), MOST_ENTRIES, "actors", report.name)
    entries = []
    for key in keys:
        identity = key.rpartition(b"!")[2]
        where = f"{report.name}: {made_plain(identity[:40].decode(errors='replace'))}"
        try:
            document = _document(records[key])
            if key.startswith(b"!actors!"):
                _fill_in(document, identity, records, where, report)
        except ScenarioError as error:
            report.skip(where, "", str(error))
        else:
            entries.append((where, document))
    read_actors(sorted(entries, key=lambda entry: Document(entry[1]).name.casefold()), report)
    return report.finished()


def _fill_in(actor: dict[str, Any], identity: bytes, records: dict[bytes, bytes], where: str, report: Report) -> None:
    """The actor's own record lists only the ids. A record that it does not list is left over, and is not its own."""
    for kind, prefix in _EMBEDDED.items():
        ids = actor.get(kind)
        if not isinstance(ids, list) or not all(isinstance(each, str) for each in ids):
            continue
        require_few(len(ids), MOST_PARTS, kind)
        keys = dict.fromkeys(prefix + identity + b"." + each.encode(errors="replace") for each in ids)
        actor[kind] = [_document(records[key]) for key in keys if key in records]
        if missing := len(keys) - len(actor[kind]):
            report.warn(where, f"the pack lacks {missing} of the {kind} of {quoted(Document(actor).name)}.")


def _document(record: bytes) -> dict[str, Any]:
    try:
        document = loaded(record.decode(), "", 1)
    except (ScenarioError, UnicodeDecodeError):
        document = None
    if not isinstance(document, dict):
        raise ScenarioError("its record, or that of one of its items, is not valid JSON or is nested too deeply.")
    return document
