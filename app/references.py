"""How the public functions are told of records and stores."""

import os
from contextlib import AbstractContextManager, nullcontext
from uuid import UUID

from affray.replays.storage.store import Store

StoreLike = Store | str | os.PathLike[str]
Reference = str | UUID | os.PathLike[str]  # an id, the start of one, or a log file


def is_stored(record: Reference) -> bool:
    """Whether it is an id, and not a file."""
    if not isinstance(record, str):
        return isinstance(record, UUID)
    return not (os.path.isfile(record) or any(mark in record for mark in "./\\"))  # noqa: PTH113 (never raises)


def opened(store: StoreLike | None) -> AbstractContextManager[Store]:
    """A store that the caller opened stays open. None is the default store."""
    return nullcontext(store) if isinstance(store, Store) else Store(store)


def opened_if_given(store: StoreLike | None) -> AbstractContextManager[Store | None]:
    return nullcontext() if store is None else opened(store)
