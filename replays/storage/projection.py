"""A table of entries, worked out from the event log alone, so that it can be thrown away and rebuilt.

The table remembers the last row of the log that it has seen. Writers bring it up to date; readers work out the
difference in memory, and so never write.

eventsourcing's tracking recorders cannot keep that place. Theirs only ever rises, and ours must fall: deleting frees
SQLite's last row numbers for new records, and VACUUM may number all rows anew.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID, uuid4

import msgspec
from eventsourcing.persistence import StoredEvent

from affray.replays.recipe import FORMAT_VERSION
from affray.replays.storage.database import Sql
from affray.replays.storage.entry import SHAPE, Entry, entry_of

_BOOKMARK = "bookmark"
_ROWS_A_STEP = 2_000


def entries(sql: Sql) -> list[Entry]:
    """From the oldest."""
    seen = _seen(sql)
    found: dict[str, tuple[int, Entry]] = {}
    try:
        for key, place, text in sql("SELECT id, place, entry FROM {entries} WHERE id <> ?", _BOOKMARK) if seen else ():
            found[key] = place, msgspec.json.decode(text, type=Entry)
    except (msgspec.MsgspecError, TypeError):
        found, seen = {}, 0
    found |= {entry.id: (place, entry) for place, entry in _since(sql, seen, _last_row(sql))}
    return [entry for _, entry in sorted(found.values(), key=lambda each: each[0])]


class Step(NamedTuple):
    """Some more of the log, worked out before the lock is taken so that other writers hardly wait."""

    bookmark: tuple[int, str] | None
    seen: int
    last: int
    fingerprint: str
    entries: list[tuple[int, Entry]]


def next_step(sql: Sql) -> Step:
    seen = _seen(sql)
    ahead = sql("SELECT {position} FROM {events} WHERE {position} > ? ORDER BY 1 LIMIT ?", seen, _ROWS_A_STEP)
    last = ahead[-1][0] if ahead else seen
    return Step(_bookmark(sql), seen, last, _fingerprint(sql, last), _since(sql, seen, last))


def take(sql: Sql, step: Step) -> None:
    """It comes to nothing if another writer has moved the table on, or deleted anything."""
    if _bookmark(sql) == step.bookmark and _fingerprint(sql, step.last) == step.fingerprint:
        if step.seen == 0:
            clear(sql)
        # In ASCII, which a database of any encoding can hold.
        _put(sql, [(entry.id, place, json.dumps(msgspec.to_builtins(entry))) for place, entry in step.entries])
        _mark(sql, step.last)


def clear(sql: Sql) -> None:
    sql("CREATE TABLE IF NOT EXISTS {entries} (id TEXT PRIMARY KEY, place BIGINT NOT NULL, entry TEXT NOT NULL)")
    sql("DELETE FROM {entries}")
    _mark(sql, 0)


def forget(sql: Sql, ids: Sequence[UUID]) -> None:
    """Deletes these records from the log too."""
    seen = _seen(sql)
    if seen == 0:
        clear(sql)
    sql.each("DELETE FROM {events} WHERE originator_id = ?", [(each,) for each in ids])
    sql.each("DELETE FROM {entries} WHERE id = ?", [(each.hex,) for each in ids])
    # SQLite uses the numbers of its last rows again.
    _mark(sql, sql("SELECT max({position}) FROM {events} WHERE {position} <= ?", seen)[0][0] or 0)


def _mark(sql: Sql, place: int) -> None:
    """No two bookmarks are alike, so that a step can tell whether the table has been touched."""
    _put(sql, [(_BOOKMARK, place, f"{_fingerprint(sql, place)}#{uuid4().hex}")])


def _put(sql: Sql, rows: Sequence[tuple[str, int, str]]) -> None:
    sql.each(
        "INSERT INTO {entries} VALUES (?, ?, ?) "
        "ON CONFLICT (id) DO UPDATE SET place = excluded.place, entry = excluded.entry",
        rows,
    )


def _last_row(sql: Sql) -> int:
    return int(sql("SELECT max({position}) FROM {events}")[0][0] or 0)


def _fingerprint(sql: Sql, place: int) -> str:
    rows = sql("SELECT originator_id, originator_version FROM {events} WHERE {position} = ?", place)
    return " ".join(map(str, (SHAPE, FORMAT_VERSION, *(rows[0] if rows else ()))))


def _bookmark(sql: Sql) -> tuple[int, str] | None:
    if sql.database.has_entries(sql):
        for place, text in sql("SELECT place, entry FROM {entries} WHERE id = ?", _BOOKMARK):
            return int(place), str(text)
    return None


def _seen(sql: Sql) -> int:
    """0 if the table cannot be trusted, as after a VACUUM has numbered the rows anew."""
    place, text = _bookmark(sql) or (0, "")
    return place if text.partition("#")[0] == _fingerprint(sql, place) else 0


def _since(sql: Sql, seen: int, last: int) -> list[tuple[int, Entry]]:
    """The entries of all records that have grown, each with the place in the log where it begins."""
    found = []
    grown = sql("SELECT originator_id FROM {events} WHERE {position} > ? AND {position} <= ?", seen, last)
    for (key,) in dict.fromkeys(grown):
        try:
            identity = UUID(str(key))
        except ValueError:
            continue  # nothing can name such a row, and an audit of the store reports it
        rows = sql(
            "SELECT {position}, originator_version, topic, state FROM {events} WHERE originator_id = ? ORDER BY 2",
            identity,
        )
        if rows:
            found.append((rows[0][0], entry_of([StoredEvent(identity, *row[1:]) for row in rows])))
    return found
