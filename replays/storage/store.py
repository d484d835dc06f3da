"""The event store: an eventsourcing application over SQLite or PostgreSQL."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self
from uuid import UUID

from eventsourcing.persistence import PersistenceError, StoredEvent

from affray.engine.base.errors import RecordError
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.storage import database, projection
from affray.replays.storage.database import Database, Records, Sql
from affray.replays.storage.entry import Entry
from affray.replays.storage.mapper import (
    BATCH_RECORDED,
    CLAIMED,
    DAY_RECORDED,
    ENCOUNTER_OPENED,
    RecordMapper,
)
from affray.replays.storage.removal import deleted_with, pruned_from
from affray.replays.storage.sqlite import Sqlite
from affray.replays.storage.writer import Writer

Record = Encounter | Batch | Day


def _database_at(location: Path | str) -> Database:
    if isinstance(location, Path):
        return Sqlite(location)
    try:
        from affray.replays.storage.postgres import Postgres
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
        self._snapshot: Sql | None = None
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
        with self.writing() as writer:
            writer.add(record)
        record.collect_events()

    @contextmanager
    def writing(self) -> Iterator[Writer]:
        """One transaction. Other writers wait for it."""
        with self._sql(to_write=True) as sql:
            yield Writer(sql)

    def project_if_possible(self) -> None:
        """The records are safe without it, and the next writer tries again."""
        with suppress(RecordError):
            if self._is_writing:
                self.project()

    def project(self, *, afresh: bool = False) -> None:
        """Bring the table behind `entries` up to date."""
        if afresh:
            with self._sql(to_write=True) as sql:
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
            known = {each.id: each for each in projection.entries(sql)}
            if key not in known:
                raise self._missing(str(reference))
            gone = {each.id for each in deleted_with(known[key], list(known.values()))}
            projection.forget(sql, [UUID(each) for each in gone])
        own = known.keys() & known[key].fights
        return len(own & gone), len(own - gone)

    def prune(self, before: datetime | None) -> list[Entry]:
        """Deletes what `pruned_from` names, and gives it."""
        if not self.exists:
            return []
        with self._sql(to_write=True) as sql:
            gone = pruned_from(projection.entries(sql), before)
            projection.forget(sql, [UUID(each.id) for each in gone])
        return gone

    def shrink(self) -> None:
        """Frees the room of all that has been deleted."""
        if self.exists:
            with self._explaining_failures():
                self._database.shrink()

    # Reading

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Every read within sees the store as it was at one moment, whatever others write or delete."""
        if self._snapshot is not None or not self.exists:
            yield
            return
        with self._sql(to_write=False) as self._snapshot:
            try:
                yield
            finally:
                self._snapshot = None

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
            with self._sql(to_write=False) as sql:
                if rows := sql.rows_of(known):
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
                CLAIMED,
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
                CLAIMED,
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
        with self._explaining_failures():
            if self._snapshot is not None and not to_write:
                yield self._snapshot
                return
            if self._records is None or (to_write and not self._is_writing):
                self.close()
                self._records, self._is_writing = self._database.open(to_write=to_write), to_write
            with database.transaction(self._database, self._records, commit=to_write) as sql:
                yield sql

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except (PersistenceError, self._database.error) as error:
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0].rstrip(".")
            advice = " Is the disk full?" if "I/O" in cause else ""
            raise RecordError(f"the store {self.path} cannot be used: {cause}.{advice}") from None
