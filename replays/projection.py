"""A line for each stored record, worked out from the event log alone, so that it can be thrown away and rebuilt.

The table remembers the last row of the log that it has seen. Writers bring it up to date; readers work out the
difference in memory, and so never write.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent

from affray.engine.errors import RecordError
from affray.engine.setup import Terse
from affray.replays.database import Sql
from affray.replays.mapper import BATCH_RECORDED, DAY_RECORDED, ENCOUNTER_OPENED, FIGHT_CLAIMED, fields_in
from affray.replays.recipe import FORMAT_VERSION

# Raise this when an entry changes, and every table is rebuilt.
_SHAPE = 1
_BOOKMARK = "bookmark"
_ROWS_A_STEP = 2_000
_LOCK = int.from_bytes(b"Affe")


class Entry(Terse, frozen=True, kw_only=True):
    id: str
    kind: Literal["fight", "batch", "day", "claim", "unreadable"]
    stored: str = ""
    scenario: str = ""
    seed: int = 0
    number: int = 0  # a fight's or a day's; for a batch, how many it played
    parent: str | None = None
    fights: tuple[str, ...] = ()  # those that a batch, a day or a claim holds
    found: dict[str, Any] = {}  # a batch's or a day's result, in brief
    problem: str = ""
    # Of a fight.
    is_member: bool = False  # it was stored only for a batch or a day
    finished: bool = False
    winner: str | None = None
    rounds: int = 0
    events: int = 0
    deaths: int = 0
    table_dice: bool = False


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


def lock(sql: Sql) -> None:
    """Makes the table if need be, and keeps other writers out of it until the transaction ends."""
    if sql.database.mark != "?":
        sql("SELECT pg_advisory_xact_lock(?)", _LOCK)
    else:
        # SQLite cannot turn a transaction that has read into one that writes, if another has written meanwhile.
        sql("DELETE FROM {events} WHERE 0")
    if not sql.database.has_entries(sql):
        sql("CREATE TABLE {entries} (id TEXT PRIMARY KEY, place BIGINT NOT NULL, entry TEXT NOT NULL)")


class Step(NamedTuple):
    """Some more of the log, worked out before the lock is taken so that other writers hardly wait."""

    seen: int
    last: int
    fingerprint: str
    entries: list[tuple[int, Entry]]


def next_step(sql: Sql) -> Step:
    seen = _seen(sql)
    ahead = sql("SELECT {position} FROM {events} WHERE {position} > ? ORDER BY 1 LIMIT ?", seen, _ROWS_A_STEP)
    last = ahead[-1][0] if ahead else seen
    return Step(seen, last, _fingerprint(sql, last), _since(sql, seen, last))


def take(sql: Sql, step: Step) -> None:
    """It comes to nothing if another writer has moved the table on, or deleted what it rests on."""
    lock(sql)
    if _seen(sql) == step.seen and _fingerprint(sql, step.last) == step.fingerprint:
        if step.seen == 0:
            clear(sql)
        rows = [(entry.id, place, msgspec.json.encode(entry).decode()) for place, entry in step.entries]
        _put(sql, [*rows, (_BOOKMARK, step.last, step.fingerprint)])


def clear(sql: Sql) -> None:
    sql("DELETE FROM {entries}")


def forget(sql: Sql, ids: Sequence[UUID]) -> None:
    """Deletes these records from the log too."""
    seen = _seen(sql)
    sql.each("DELETE FROM {events} WHERE originator_id = ?", [(each,) for each in ids])
    sql.each("DELETE FROM {entries} WHERE id = ?", [(each.hex,) for each in ids])
    # SQLite uses the numbers of its last rows again.
    last = sql("SELECT max({position}) FROM {events} WHERE {position} <= ?", seen)[0][0] or 0
    _put(sql, [(_BOOKMARK, last, _fingerprint(sql, last))])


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
    return " ".join(map(str, (_SHAPE, FORMAT_VERSION, *(rows[0] if rows else ()))))


def _seen(sql: Sql) -> int:
    """0 if the table cannot be trusted, as after a VACUUM has numbered the rows anew."""
    if not sql.database.has_entries(sql):
        return 0
    marks = sql("SELECT place, entry FROM {entries} WHERE id = ?", _BOOKMARK)
    return int(marks[0][0]) if marks and marks[0][1] == _fingerprint(sql, marks[0][0]) else 0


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


def entry_of(rows: Sequence[StoredEvent]) -> Entry:
    identity = UUID(str(rows[0].originator_id)).hex
    try:
        first, topic = fields_in(rows[0]), rows[0].topic
        if topic == FIGHT_CLAIMED:
            return Entry(id=identity, kind="claim", fights=(UUID(first["fight"]).hex,))
        recipe = first["recipe"]
        fields = {
            "id": identity,
            "stored": first["timestamp"],
            "scenario": recipe["scenario"]["name"],
            "seed": recipe["seed"],
            "parent": UUID(recipe["fork"]["parent"]).hex if recipe.get("fork") else None,
        }
        own = {ENCOUNTER_OPENED: _fight, BATCH_RECORDED: _batch, DAY_RECORDED: _day}[topic](first, rows[1:])
        return msgspec.convert(fields | own, Entry)
    except RecordError as error:
        return Entry(id=identity, kind="unreadable", problem=str(error))
    except (msgspec.MsgspecError, AttributeError, LookupError, TypeError, ValueError):
        return Entry(id=identity, kind="unreadable", problem="a stored record is damaged")


def _fight(opened: dict[str, Any], played: Sequence[StoredEvent]) -> dict[str, Any]:
    recipe = opened["recipe"]
    teams = [team["members"] for team in recipe["scenario"]["teams"]]
    mourned = {each["name"] for team in teams for each in team if each["kind"] == "pc"}
    facts = [fact for row in played for fact in fields_in(row)["facts"]]
    dead, rounds = set(), 0
    for fact in facts:
        if fact.get("track") == "dead" or fact.get("fate") == "killed":
            dead.add(fact["who"])
        elif dead and ("track" in fact or "phase" in fact):
            dead.discard(fact["who"])
        elif fact["type"] == "round_started":
            rounds = fact["round"]
    finished = bool(facts) and facts[-1]["type"] == "fight_ended"
    return {
        "kind": "fight",
        "number": opened["fight"],
        "is_member": opened.get("member", False),
        "finished": finished,
        "winner": facts[-1]["winner"] if finished else None,
        "rounds": rounds,
        "events": len(facts),
        "deaths": len(dead & (mourned or {each["name"] for each in teams[0]})),
        "table_dice": any(each.get("dice") for each in (recipe, *(recipe.get("fork") or {}).get("past", ()))),
    }


def _batch(recorded: dict[str, Any], _: object) -> dict[str, Any]:
    result = recorded["result"]
    team = result["verdict"]["team"]
    notable = {
        label: {"fight": int(each["fight"]), "id": each["id"] and UUID(each["id"]).hex}
        for label, each in recorded["notable"].items()
    }
    held = (*(UUID(each).hex for each in recorded["kept"]), *(each["id"] for each in notable.values() if each["id"]))
    found = {
        "verdict": str(result["verdict"]["name"]),
        "team": str(team),
        "win_rate": float(result["teams"][team]["win_rate"]),
    }
    return {
        "kind": "batch",
        "number": recorded["fights"],
        "fights": list(dict.fromkeys(held)),
        "found": found | {"notable": notable},
    }


def _day(recorded: dict[str, Any], _: object) -> dict[str, Any]:
    return {
        "kind": "day",
        "scenario": recorded["itinerary"]["name"],
        "number": recorded["number"],
        "parent": recorded["parent"] and UUID(recorded["parent"]).hex,
        "fights": [UUID(each).hex for each in recorded["fights"]],
        "found": {"ending": str(recorded["story"]["ending"])},
    }
