"""A store in PostgreSQL, in a schema of its own. Nothing here ever repeats the URL, which may hold a password."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import UUID

import psycopg
from psycopg.conninfo import conninfo_to_dict

from affray.engine.base.errors import RecordError
from affray.replays.storage import database
from affray.replays.storage.database import Records, Sql

_SCHEMA = "affray"
_CREATION_LOCK = int.from_bytes(b"Affr")
_CONNECT_SECONDS = 5
_NAMED = ("dbname", "host", "port", "user", "password")


class Postgres:
    error: type[Exception] = psycopg.Error
    events, entries, position, mark = f"{_SCHEMA}.affray_events", f"{_SCHEMA}.entries", "notification_id", "%s"
    to_read: tuple[str, ...] = (
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
        "SET LOCAL idle_in_transaction_session_timeout = 0",
    )
    to_write: tuple[str, ...] = (
        "SET TRANSACTION ISOLATION LEVEL READ COMMITTED",
        f"SET LOCAL lock_timeout = '{database.LOCK_SECONDS}s'",
        "LOCK TABLE {events} IN EXCLUSIVE MODE",
    )

    def __init__(self, url: str) -> None:
        try:
            # An unescaped @ or / would make part of a password pass for the host or the database, and be printed.
            if re.search(r"[@/].*@", url.partition("://")[2]):
                raise ValueError
            given = conninfo_to_dict(url)
            if not re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
                raise ValueError
        except (psycopg.Error, ValueError):
            raise RecordError(
                "the store's URL cannot be read. Write postgresql://user:password@host:port/database, with %40 for an "
                "@, %2F for a / and %25 for a % in the password; or leave that out, and set PGPASSWORD."
            ) from None
        self._connecting: dict[str, Any] = {**dict.fromkeys(_NAMED), "connect_timeout": _CONNECT_SECONDS, **given}
        # Left to a database in SQL_ASCII, the driver would give bytes for text.
        self._connecting["client_encoding"] = "UTF8"
        user, port = (f"{given['user']}@" if "user" in given else ""), (f":{given['port']}" if "port" in given else "")
        self.label: Path | str = f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"

    def key(self, identity: UUID) -> object:
        return identity

    def has_entries(self, sql: Sql) -> bool:
        return sql("SELECT to_regclass(?)", self.entries)[0][0] is not None

    def shrink(self) -> None:
        # eventsourcing all but turns off its table's autovacuum. The space is freed for new rows, but the file is not
        # cut short: that needs the table to itself, and keeps every writer waiting while it tries for 5 seconds.
        with self._connected() as connection:
            connection.execute(f"VACUUM (TRUNCATE false) {self.events}")

    def is_blank(self) -> bool:
        with self._connected() as connection:
            return self._lacks_events(connection)

    def open(self, *, to_write: bool) -> Records:
        """Several processes may create one store at once."""
        if not to_write:
            return self._records(creating=False)
        with self._connected() as connection:
            connection.execute("SELECT pg_advisory_lock(%s)", [_CREATION_LOCK])
            if creating := self._lacks_events(connection):
                connection.execute(f"CREATE SCHEMA IF NOT EXISTS {_SCHEMA}")
            return self._records(creating=creating)

    def _records(self, *, creating: bool) -> Records:
        settings = {
            "PERSISTENCE_MODULE": "eventsourcing.postgres",
            # These must be set, but the parameters beside them are what count.
            **{f"POSTGRES_{name.upper()}": "unused" for name in _NAMED},
            "POSTGRES_SCHEMA": _SCHEMA,
            "POSTGRES_POOL_SIZE": "1",
            "POSTGRES_IDLE_IN_TRANSACTION_SESSION_TIMEOUT": str(database.LOCK_SECONDS),
            "POSTGRES_PRE_PING": "yes",
            "POSTGRES_CONNECT_TIMEOUT": str(_CONNECT_SECONDS),
            "CREATE_TABLE": "yes" if creating else "no",
        }
        return Records(settings, self._connecting)

    def _lacks_events(self, connection: psycopg.Connection[Any]) -> bool:
        return connection.execute("SELECT to_regclass(%s)", [self.events]).fetchall()[0][0] is None

    @contextmanager
    def _connected(self) -> Iterator[psycopg.Connection[Any]]:
        """Not through eventsourcing's pool, which turns every reason for failing into a time-out."""
        try:
            with psycopg.connect(autocommit=True, **self._connecting) as connection:
                yield connection
        except psycopg.Error as error:
            cause = str(error).strip().splitlines()[0].rstrip(".")
            raise RecordError(f"the store {self.label} cannot be used: {cause}.") from None
