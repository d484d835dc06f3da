"""What a store needs of its database, and the eventsourcing application that stands on it."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol
from uuid import UUID

import platformdirs
from eventsourcing.application import Application
from eventsourcing.persistence import InfrastructureFactory, Mapper, StoredEvent
from eventsourcing.utils import Environment, EnvType

from affray.engine.base.errors import RecordError
from affray.replays.storage.mapper import RecordMapper

LOCK_SECONDS = 30


class Records(Application[UUID]):
    name = "Affray"

    def __init__(self, env: EnvType, connecting: Mapping[str, Any] | None = None) -> None:
        self._connecting = connecting
        super().__init__(env)

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # The default adds the shell's variables, and those could send the records anywhere.
        return Environment(name, env)

    def construct_factory(self, env: Environment) -> InfrastructureFactory[Any]:
        factory: Any = super().construct_factory(env)
        if self._connecting is not None:
            # eventsourcing has settings for only five of PostgreSQL's parameters, and sslmode is not among them.
            factory.datastore.pool.kwargs.update(self._connecting)
        return factory  # type: ignore[no-any-return]

    def construct_mapper(self) -> Mapper[UUID]:
        return RecordMapper()


class Database(Protocol):
    label: Path | str  # safe to print
    error: type[Exception]  # its driver's
    # How its SQL names things.
    events: str
    entries: str
    position: str
    mark: str
    # What begins a transaction that sees the store as at one moment, and one that keeps all other writers out.
    to_read: tuple[str, ...]
    to_write: tuple[str, ...]

    def is_blank(self) -> bool:
        """Whether there is no store here yet. Raises if something else is, or if it cannot be reached."""

    def open(self, *, to_write: bool) -> Records:
        """Only opening to write makes or changes anything."""

    def has_entries(self, sql: "Sql") -> bool:
        """Whether the projection's table is there."""

    def key(self, identity: UUID) -> object:
        """An id as its queries take it."""

    def shrink(self) -> None:
        """Frees the room of what has been deleted."""


class Sql:
    """Statements in one transaction, which eventsourcing's calls cannot share. Values are always parameters."""

    def __init__(self, database: Database, cursor: Any) -> None:
        self.database, self._cursor = database, cursor

    def __call__(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        self._cursor.execute(self._spelt(statement), self._bound(values))
        rows = self._cursor.fetchall() if statement.startswith("SELECT") else []
        return [tuple(row.values() if isinstance(row, dict) else row) for row in rows]

    def each(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        self._cursor.executemany(self._spelt(statement), [self._bound(row) for row in rows])

    def rows_of(self, identity: UUID) -> list[StoredEvent]:
        rows = self(
            "SELECT originator_version, topic, state FROM {events} WHERE originator_id = ? ORDER BY 1", identity
        )
        return [StoredEvent(identity, *row) for row in rows]

    def _spelt(self, statement: str) -> str:
        names = self.database
        return statement.format(events=names.events, entries=names.entries, position=names.position).replace(
            "?", names.mark
        )

    def _bound(self, values: Sequence[object]) -> list[object]:
        return [self.database.key(each) if isinstance(each, UUID) else each for each in values]


@contextmanager
def transaction(database: Database, records: Records, *, commit: bool) -> Iterator[Sql]:
    with records.factory.datastore.transaction(commit=commit) as cursor:  # type: ignore[attr-defined]
        sql = Sql(database, cursor)
        for statement in database.to_write if commit else database.to_read:
            sql(statement)
        yield sql


def default_path() -> Path:
    return platformdirs.user_data_path("affray", appauthor=False) / "affray.db"


def locate(location: str | os.PathLike[str] | None) -> Path | str:
    """A file, or a PostgreSQL URL."""
    chosen = os.fspath(location) if location is not None else os.environ.get("AFFRAY_STORE") or None
    if chosen is None:
        return default_path()
    if chosen.startswith(("postgresql://", "postgres://")):
        return chosen
    # The rest of it may hold a password, so none of it is repeated, or taken for a file's name.
    if "://" in chosen or re.search(r"^\s*postgres\w*:|password\s*=", chosen, re.IGNORECASE):
        raise RecordError("a store is a SQLite file, or a URL such as postgresql://user:password@host/database.")
    if chosen in ("", ":memory:"):
        raise RecordError(f"a store is a file, and {chosen!r} does not name one.")
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own raises on an unknown user)
