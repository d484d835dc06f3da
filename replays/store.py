"""The event store: an eventsourcing application over one SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, Mapper, PersistenceError
from eventsourcing.utils import Environment, EnvType

from affray.engine.errors import RecordError
from affray.replays import database
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.mapper import BATCH_RECORDED, DAY_RECORDED, ENCOUNTER_OPENED, RecordMapper

_PAGE = 500

Record = Encounter | Batch | Day


class _Records(Application[UUID]):
    name = "Affray"

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The default adds the shell's variables, and those could send the records anywhere.
        return Environment(name, env)

    def construct_mapper(self) -> Mapper[UUID]:
        return RecordMapper()


class Store:
    """Stored fights, batches and days. The file is made by the first save, never by a read."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = database.locate(path)
        self._records: _Records | None = None
        # Fail now, not after a long batch.
        database.is_blank(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closing folds SQLite's `-wal` file back in, which leaves one file that is safe to copy."""
        if self._records is not None:
            self._records.close()
            self._records = None

    @property
    def exists(self) -> bool:
        return self._records is not None or not database.is_blank(self.path)

    def save(self, record: Record) -> None:
        """Store what is new in a record. If this fails nothing is lost, and it can be tried again."""
        pending = record.pending_events
        with self._opened() as records:
            try:
                records.save(*pending)
            except IntegrityError:
                # An id made from the content means that the same thing is there already.
                if not (record.recipe.is_repeatable and pending[0].originator_version == 1):
                    raise RecordError(
                        f"the fight {record.id.hex} has changed in the store since it was loaded. Load it again."
                    ) from None
        record.collect_events()

    def get(self, reference: str | UUID) -> Record:
        """The record with this id, or the only one whose id starts so."""
        found = reference if isinstance(reference, UUID) else self._find(reference)
        if not self.exists:
            raise self._missing(str(reference))
        with self._opened() as records:
            record: Record | None = None
            for expected, event in enumerate(records.events.get(found), 1):
                if event.originator_version != expected:
                    raise RecordError(f"the stored fight {found.hex} is damaged: its record {expected} is missing.")
                record = event.mutate(record)  # type: ignore[attr-defined]
        if record is None:
            raise self._missing(str(reference))
        return record

    def fight(self, known: UUID) -> Encounter:
        """One that a batch or a day names."""
        found = self.get(known)
        if not isinstance(found, Encounter):
            raise RecordError(f"a record is damaged: it names {known.hex} as one of its fights, and that is no fight.")
        return found

    def fight_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(ENCOUNTER_OPENED)

    def batch_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(BATCH_RECORDED)

    def day_ids(self) -> list[UUID]:
        """From the oldest."""
        return self._ids(DAY_RECORDED)

    def _ids(self, *topics: str) -> list[UUID]:
        ids: list[UUID] = []
        if not self.exists:
            return ids
        with self._opened() as records:
            start = 1
            while page := records.recorder.select_notifications(start, _PAGE, topics=topics):
                ids += [UUID(str(notification.originator_id)) for notification in page]
                start = page[-1].id + 1
        return ids

    def _find(self, reference: str) -> UUID:
        prefix = reference.strip().lower().replace("-", "")
        matches = [
            each for each in self._ids(ENCOUNTER_OPENED, BATCH_RECORDED, DAY_RECORDED) if each.hex.startswith(prefix)
        ]
        if not prefix or not matches:
            raise self._missing(reference)
        if len(matches) > 1:
            shown = ", ".join(each.hex for each in matches[:4])
            raise RecordError(f"{reference!r} begins {len(matches)} ids, among them {shown}. Give more of it.")
        return matches[0]

    def _missing(self, reference: str) -> RecordError:
        if not self.exists:
            return RecordError(f"there is no fight {reference!r}, and no store at {self.path}.")
        return RecordError(f"there is no fight or batch {reference!r} in {self.path}. `affray list` shows what is.")

    @contextmanager
    def _opened(self) -> Iterator[_Records]:
        try:
            if self._records is None:
                database.create(self.path)
                self._records = _Records(
                    {
                        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                        "SQLITE_DBNAME": database.uri(self.path),
                        "SQLITE_LOCK_TIMEOUT": str(database.LOCK_SECONDS),
                    }
                )
            yield self._records
        except (PersistenceError, sqlite3.Error) as error:
            raise RecordError(f"the store {self.path} cannot be used: {error}.") from None
