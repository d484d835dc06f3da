"""Finding, checking and creating the SQLite file, so that no one else's file is ever written to."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import platformdirs

from affray.engine.errors import RecordError

LOCK_SECONDS = 30
_APPLICATION_ID = int.from_bytes(b"Affr")


def default_path() -> Path:
    return platformdirs.user_data_path("affray", appauthor=False) / "affray.db"


def locate(location: str | os.PathLike[str] | None) -> Path:
    chosen = os.fspath(location) if location is not None else os.environ.get("AFFRAY_STORE") or None
    if chosen is None:
        return default_path()
    if "://" in chosen:
        # The rest of a URL may hold a password.
        raise RecordError(f"a store is a SQLite file, and this version cannot use a {chosen.split('://')[0]}:// URL.")
    if chosen in ("", ":memory:"):
        raise RecordError(f"a store is a file, and {chosen!r} does not name one.")
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's own raises on an unknown user)


def uri(path: Path, mode: str = "rw") -> str:
    # eventsourcing takes any name holding "mode=memory" or ":memory:" for one; escaping hides both.
    return f"{path.as_uri()}?mode={mode}"


def is_blank(path: Path) -> bool:
    """Whether there is no store here yet. Raises if something else is."""
    try:
        if not path.exists():
            return True
        if not path.is_file():
            raise RecordError(f"{path} is not a file. A store is one file, such as {path / 'affray.db'}.")
        with closing(sqlite3.connect(uri(path), uri=True, timeout=LOCK_SECONDS)) as database:
            return _is_unclaimed(database, path)
    except OSError as error:
        raise RecordError(f"the store {path} cannot be opened: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise RecordError(f"{path} cannot be opened as an Affray store: {error}. It was left as it is.") from None


def _is_unclaimed(database: sqlite3.Connection, path: Path) -> bool:
    # One statement, so that a store being created elsewhere is not seen half-made.
    owner, tables = database.execute(
        "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
    ).fetchone()
    if owner != _APPLICATION_ID and (owner or tables):
        raise RecordError(f"{path} is another program's database, not an Affray store. It was left as it is.")
    return bool(owner != _APPLICATION_ID)


def create(path: Path) -> None:
    """Claim the file and put it in WAL mode. Several processes may do this at once."""
    deadline = time.monotonic() + LOCK_SECONDS
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        while True:
            try:
                with closing(sqlite3.connect(uri(path, "rwc"), uri=True, timeout=LOCK_SECONDS)) as database:
                    if _is_unclaimed(database, path):
                        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    database.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                # SQLite does not wait for the lock that changing the journal mode takes.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
    except (OSError, sqlite3.Error) as error:
        raise RecordError(f"the store {path} cannot be created: {getattr(error, 'strerror', None) or error}.") from None
