"""The event store: an eventsourcing application over SQLite or PostgreSQL."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from uuid import UUID, uuid5

import msgspec
from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent

from affray.engine.errors import RecordError
from affray.replays import database, projection
from affray.replays.batch import Batch
from affray.replays.database import Database, Records, Sql
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.mapper import (
    BATCH_RECORDED,
    DAY_RECORDED,
    ENCOUNTER_OPENED,
    FIGHT_CLAIMED,
    RecordMapper,
    fields_in,
    packed,
    transcript_in,
)
from affray.replays.projection import Entry
from affray.replays.recipe import FORMAT_VERSION, short_id
from affray.replays.sqlite import Sqlite
from affray.replays.transcript import Transcript

Record = Encounter | Batch | Day
Packed = Sequence[StoredEvent]  # one whole fight

_AT_A_TIME = 500


def _database_at(location: Path | str) -> Database:
    if isinstance(location, Path):
        return Sqlite(location)
    try:
        from affray.replays.postgres import Postgres
    except ImportError:
        raise RecordError(
            "a store in PostgreSQL needs its driver: run `pip install '.[postgres]'` in Affray's folder."
        ) from None
    return Postgres(location)


class Store:
    """Stored fights, batches and days. It is made by the first save, and a read never changes it."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._database = _database_at(database.locate(path))
        self.path = self._database.label  # for PostgreSQL, its URL with no password
        self._records: Records | None = None
        self._is_writing = False
        # Fail now, not after a long batch.
        self._database.is_blank()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closing folds SQLite's `-wal` file back in, which leaves one file that is safe to copy."""
        try:
            self.project_if_possible()
        finally:
            if self._records is not None:
                self._records.close()
            self._records, self._is_writing = None, False

    @property
    def exists(self) -> bool:
        return self._records is not None or not self._database.is_blank()

    # Writing

    def save(self, record: Record) -> None:
        """Store what is new in a record, all or nothing. If this fails it can be tried again."""
        pending = record.pending_events
        try:
            with self._opened(to_write=True) as records:
                records.save(*pending)
        except _TakenError:
            # An id made from the content means that the same thing is there already.
            if not (record.recipe.is_repeatable and pending[0].originator_version == 1):
                raise RecordError(
                    f"the fight {record.id.hex} has changed in the store since it was loaded. Load it again."
                ) from None
            if isinstance(record, Encounter):
                self._claim(record.transcript)
        record.collect_events()

    def save_transcript(self, written: Transcript) -> bool:
        """Gives whether the fight is new to the store."""
        is_new = self.save_packed([packed(written, is_member=False)]) == 1
        if not is_new:
            self._claim(written)
        return is_new

    def save_packed(self, fights: Sequence[Packed]) -> int:
        """In one transaction, those that are not there yet. Gives how many those were."""
        by_id = {UUID(str(rows[0].originator_id)): rows for rows in fights}
        while True:
            with self._sql(to_write=True) as sql:
                there = _those_stored(sql, list(by_id))
            fresh = [rows for known, rows in by_id.items() if known not in there]
            # Another writer may get in between with the same fights.
            with suppress(_TakenError), self._opened(to_write=True) as records:
                records.recorder.insert_events([row for rows in fresh for row in rows])
                return len(fresh)

    def save_members(self, fights: Iterable[Encounter]) -> None:
        """Those of a batch or a day, which go when it is deleted."""
        self.save_packed([packed(each.transcript, is_member=True) for each in fights])

    def _claim(self, written: Transcript) -> None:
        """A fight that is stored for its own sake must outlive any batch that it was first stored for."""
        rows = self.rows_of(written.id)
        if list(transcript_in(rows).facts) != list(written.facts):
            raise RecordError(f"another fight is stored under the id {written.id.hex}. `affray audit` may say why.")
        if fields_in(rows[0]).get("member"):
            state = msgspec.json.encode({"versions": {"format": FORMAT_VERSION}, "fight": written.id})
            self.save_packed([[StoredEvent(uuid5(written.id, "claim"), 1, FIGHT_CLAIMED, state)]])

    def project_if_possible(self) -> None:
        """The records are safe without it, and the next writer tries again."""
        with suppress(RecordError):
            if self._is_writing:
                self.project()

    def project(self, *, afresh: bool = False) -> None:
        """Bring the table behind `entries` up to date."""
        if afresh:
            with self._sql(to_write=True) as sql:
                projection.lock(sql)
                projection.clear(sql)
        while True:
            with self._sql(to_write=False) as sql:
                step = projection.next_step(sql)
            if step.last == step.seen:
                return
            with self._sql(to_write=True) as sql:
                projection.take(sql, step)

    def delete(self, reference: str | UUID) -> tuple[int, int]:
        """A record, and the fights that were stored for it alone. Gives how many of its fights went, and stayed."""
        key = self.find(reference).hex
        with self._sql(to_write=True) as sql:
            projection.lock(sql)
            known = {each.id: each for each in projection.entries(sql)}
            if key not in known:
                raise self._missing(str(reference))
            holders = [each for each in known.values() if key in each.fights]
            for holder in (each for each in holders if each.kind != "claim"):
                raise RecordError(f"this fight belongs to the {holder.kind} {short_id(UUID(holder.id))}. Delete that.")
            held = {fight for each in known.values() if each.id != key for fight in each.fights}
            own = [each for each in known[key].fights if each in known]
            gone = [each for each in own if known[each].is_member and each not in held]
            projection.forget(sql, [UUID(each) for each in (key, *gone, *(claim.id for claim in holders))])
        return len(gone), len(own) - len(gone)

    # Reading

    def get(self, reference: str | UUID) -> Record:
        """The record with this id, or the only one whose id starts so."""
        found, mapper = self.find(reference), RecordMapper()
        record: Record | None = None
        for expected, row in enumerate(self.rows_of(found), 1):
            if row.originator_version != expected or (expected == 1) == (row.topic.endswith("-played")):
                raise RecordError(f"the stored fight {found.hex} is damaged: its record {expected} is missing.")
            record = mapper.to_domain_event(row).mutate(record)  # type: ignore[attr-defined]
        assert record is not None
        return record

    def fight(self, known: UUID) -> Encounter:
        """One that a batch or a day names."""
        found = self.get(known)
        if not isinstance(found, Encounter):
            raise RecordError(f"a record is damaged: it names {known.hex} as one of its fights, and that is no fight.")
        return found

    def rows_of(self, known: UUID) -> Sequence[StoredEvent]:
        if self.exists:
            with self._opened(to_write=False) as records:
                if rows := records.recorder.select_events(known):
                    return rows
        raise self._missing(known.hex)

    def find(self, reference: str | UUID) -> UUID:
        """By the index of ids, so that it takes no longer in a large store."""
        prefix = str(reference).strip().lower().replace("-", "")
        if not re.fullmatch("[0-9a-f]{1,32}", prefix) or not self.exists:
            raise self._missing(str(reference))
        with self._sql(to_write=False) as sql:
            matches = sql(
                "SELECT DISTINCT originator_id FROM {events} "
                "WHERE originator_id BETWEEN ? AND ? AND topic <> ? LIMIT 4",
                *(UUID(prefix.ljust(32, digit)) for digit in "0f"),
                FIGHT_CLAIMED,
            )
        ids = [UUID(str(each)) for (each,) in matches]
        if len(ids) > 1:
            shown = ", ".join(each.hex for each in ids)
            raise RecordError(f"{str(reference)!r} begins several ids, among them {shown}. Give more of it.")
        if not ids:
            raise self._missing(str(reference))
        return ids[0]

    def entries(self) -> list[Entry]:
        """From the oldest."""
        if not self.exists:
            return []
        with self._sql(to_write=False) as sql:
            return projection.entries(sql)

    def all_keys(self) -> list[str]:
        """From the log itself, from the oldest, and whether or not they are well formed."""
        if not self.exists:
            return []
        with self._sql(to_write=False) as sql:
            rows = sql(
                "SELECT originator_id FROM {events} WHERE topic IS NULL OR topic <> ? ORDER BY {position}",
                FIGHT_CLAIMED,
            )
        return [str(key) for (key,) in dict.fromkeys(rows)]

    def fight_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(ENCOUNTER_OPENED)

    def batch_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(BATCH_RECORDED)

    def day_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(DAY_RECORDED)

    def _ids(self, topic: str) -> list[UUID]:
        if not self.exists:
            return []
        with self._sql(to_write=False) as sql:
            rows = sql("SELECT originator_id FROM {events} WHERE topic = ? ORDER BY {position}", topic)
        return [UUID(str(each)) for (each,) in rows]

    def _missing(self, reference: str) -> RecordError:
        if not self.exists:
            return RecordError(f"there is no fight {reference!r}, and no store at {self.path}.")
        return RecordError(
            f"there is no fight, batch or day {reference!r} in {self.path}. `affray list` shows what is."
        )

    @contextmanager
    def _sql(self, *, to_write: bool) -> Iterator[Sql]:
        with (
            self._opened(to_write=to_write) as records,
            database.transaction(self._database, records, commit=to_write) as sql,
        ):
            yield sql

    @contextmanager
    def _opened(self, *, to_write: bool) -> Iterator[Records]:
        try:
            if self._records is None or (to_write and not self._is_writing):
                self.close()
                self._records, self._is_writing = self._database.open(to_write=to_write), to_write
            yield self._records
        except IntegrityError:
            raise _TakenError("a record with that id is there already") from None
        except (PersistenceError, self._database.error) as error:
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
            advice = " Is the disk full?" if "I/O" in cause else ""
            raise RecordError(f"the store {self.path} cannot be used: {cause}.{advice}") from None


class _TakenError(RecordError):
    pass


def _those_stored(sql: Sql, ids: Sequence[UUID]) -> set[UUID]:
    found = set()
    for start in range(0, len(ids), _AT_A_TIME):
        some = ids[start : start + _AT_A_TIME]
        statement = f"SELECT originator_id FROM {{events}} WHERE originator_id IN ({', '.join('?' * len(some))})"
        found |= {UUID(str(key)) for (key,) in sql(statement, *some)}
    return found
