"""Stores a batch. A store that fails costs the batch nothing but a warning."""

import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import Self
from uuid import UUID

from affray.engine.base.errors import RecordError
from affray.lab import tracing
from affray.replays.batch import Batch
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.storage.mapper import Packed, id_of, packed
from affray.replays.storage.store import Store

_MOST_IN_MEMORY = 1 << 20


class BatchSaver:
    """Until their batch is stored, its fights belong to nothing and may be deleted. So it keeps copies till then."""

    def __init__(self, store: Store | None, note: tracing.Note) -> None:
        self._store, self._note = store, note
        self.kept: list[UUID] = []
        self.failure: list[str] = []
        self._copies = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115 (closed on leaving)
        self._parts = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._minding_failure():
            self._copies.close()

    def keep(self, fights: Sequence[Packed]) -> None:
        if fights and self._store is not None and not self.failure:
            with self._minding_failure():
                with self._store.writing() as writer:
                    stored = writer.add_members(fights)
                pickle.dump(stored, self._copies)
                self._parts += 1
                self.kept += map(id_of, stored)
                self._note("fights stored", fights=len(self.kept))
                # Now, while the workers play, and not all at the end.
                self._store.project_if_possible()

    def finish(self, notable: Mapping[int, Encounter], batch_with: Callable[[Mapping[int, UUID]], Batch]) -> bool:
        """Whether the batch was stored. `batch_with` makes it, from the ids of its fights by their numbers."""
        if self._store is None or self.failure:
            return False
        fights = [packed(each.transcript, is_member=True) for each in notable.values()]
        with self._minding_failure():
            with self._store.writing() as writer:
                if lost := writer.missing(self.kept):
                    for part in self._copied_parts():
                        writer.add_members([rows for rows in part if id_of(rows) in lost])
                ids = dict(zip(notable, map(id_of, writer.add_members(fights)), strict=True))
                writer.add(batch := batch_with(dict(enumerate(self.kept)) | ids))
            for number, known in ids.items():
                self._note("fight stored", fight=number, id=short_id(known))
            self._note("batch stored", id=short_id(batch.id), store=str(self._store.path))
        return not self.failure

    def _copied_parts(self) -> Iterator[Sequence[Packed]]:
        self._copies.seek(0)
        return (pickle.load(self._copies) for _ in range(self._parts))

    @contextmanager
    def _minding_failure(self) -> Iterator[None]:
        try:
            yield
        except RecordError as error:
            self.failure = self.failure or [not_stored(str(error))]
        except OSError as error:
            cause = f"a temporary file cannot be written: {error.strerror}. Is the disk full?"
            self.failure = self.failure or [not_stored(cause)]


def not_stored(cause: str) -> str:
    return f"The results are sound but were not stored: {cause}"
