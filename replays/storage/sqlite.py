"""Checking, creating and opening the SQLite file, so that no one else's file is ever written to."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote
from uuid import UUID

from eventsourcing.persistence import OperationalError

from affray.engine.base.errors import RecordError
from affray.replays.storage import database
from affray.replays.storage.database import Records, Sql

_APPLICATION_ID = int.from_bytes(b"Affr")


def file_uri(path: PurePath) -> str:
    """Not `as_uri`, which gives the server of a Windows share as a host. SQLite wants that in the path."""
    drive = f"/{path.drive}" if path.drive.endswith(":") else ""
    # eventsourcing takes any name holding "mode=memory" or ":memory:" for one; escaping hides both.
    return f"file://{drive}{quote(os.fsencode(path.as_posix().removeprefix(drive[1:])))}"


class Sqlite:
    error: type[Exception] = sqlite3.Error
    events, entries, position, mark = "stored_events", "entries", "rowid", "?"
    to_read: tuple[str, ...] = ()
    # SQLite cannot turn a transaction that has read into one that writes, if another has written meanwhile.
    to_write: tuple[str, ...] = ("DELETE FROM {events} WHERE 0",)

    def __init__(self, path: Path) -> None:
        self._path = path
        self.label: Path | str = path

    def key(self, identity: UUID) -> object:
        return identity.hex

    def has_entries(self, sql: Sql) -> bool:
        return bool(sql("SELECT 1 FROM sqlite_master WHERE name = ?", self.entries))

    def shrink(self) -> None:
        with closing(self._connect("mode=rw")) as connection:
            connection.execute("VACUUM")

    def is_blank(self) -> bool:
        path = self._path
        try:
            if not path.exists():
                return True
            if not path.is_file():
                raise RecordError(f"{path} is not a file. A store is one file, such as {path / 'affray.db'}.")
            with closing(self._connect(self._way_to_read())) as connection:
                return not self._tables(connection)
        except OSError as error:
            raise RecordError(f"the store {path} cannot be opened: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise RecordError(f"{path} cannot be opened as an Affray store: {error}. It was left as it is.") from None

    def open(self, *, to_write: bool) -> Records:
        """Several processes may create one file at once."""
        deadline = time.monotonic() + database.LOCK_SECONDS
        while True:
            try:
                if to_write:
                    self._claim()
                return Records(
                    {
                        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
                        "SQLITE_DBNAME": self._uri("mode=rw" if to_write else self._way_to_read()),
                        "SQLITE_LOCK_TIMEOUT": str(database.LOCK_SECONDS),
                        "CREATE_TABLE": "yes" if to_write else "no",
                    }
                )
            except (sqlite3.OperationalError, OperationalError) as error:
                # SQLite does not wait for the lock that changing the journal mode takes.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            except OSError as error:
                raise RecordError(f"the store {self._path} cannot be created: {error.strerror}.") from None

    def _claim(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._is_writable():
            raise RecordError(f"the store {self._path} cannot be written: it, or its folder, is read-only.")
        with closing(self._connect("mode=rwc")) as connection:
            if not self._tables(connection):
                connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute("PRAGMA journal_mode = WAL")

    def _is_writable(self) -> bool:
        return all(os.access(each, os.W_OK) or not each.exists() for each in (self._path, self._path.parent))

    def _way_to_read(self) -> str:
        """A reader makes WAL's two side files, and only one who may write can remove them again.

        So a read-only file that nobody has open is read as it lies.
        """
        real = self._path.resolve()
        if any(Path(f"{real}-{side}").exists() for side in ("wal", "journal")):
            return "mode=rw"
        return "mode=rw" if self._is_writable() else "mode=ro&immutable=1"

    def _uri(self, way: str) -> str:
        return f"{file_uri(self._path)}?{way}"

    def _connect(self, way: str) -> sqlite3.Connection:
        return sqlite3.connect(self._uri(way), uri=True, timeout=database.LOCK_SECONDS)

    def _tables(self, connection: sqlite3.Connection) -> int:
        # One statement, so that a store being created elsewhere is not seen half-made.
        owner, tables = connection.execute(
            "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        ).fetchone()
        if owner != _APPLICATION_ID and (owner or tables):
            raise RecordError(f"{self._path} is another program's database, not an Affray store. It was left as it is.")
        return int(tables)
