"""The public functions about what has been recorded. Import them from `affray` itself."""

import os
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from affray.engine.base.errors import RecordError
from affray.lab.records.audits import Audit, Auditor, summed_up
from affray.lab.records.pruning import Pruned, cutoff, prune_store
from affray.lab.watch import Progress, Watch
from affray.references import Reference, StoreLike, is_stored, opened
from affray.replays.audit import audit_fight
from affray.replays.logfile import read_transcript

_SQLITE = b"SQLite format 3\0"


def audit(
    record: Reference | None = None,
    *,
    store: StoreLike | None = None,
    progress: Progress | None = None,
    watch: Watch | None = None,
) -> Audit:
    """Check a log or a folder of them, a stored fight, batch or day, or a store: by default, `store`."""
    watch = watch or Watch()

    def count(checked: int) -> None:
        if progress:
            progress(checked)
        if watch.on_progress:
            watch.on_progress(checked, None)
        watch.raise_if_cancelled()

    if record is not None and not isinstance(record, UUID) and _is_a_store(os.fspath(record)):
        if store is not None:
            raise RecordError("two stores are named. Give one of them.")
        record, store = None, record
    if record is not None and os.path.isdir(str(record)):  # noqa: PTH112 (never raises)
        logs = [each for each in sorted(Path(str(record)).iterdir()) if each.suffix == ".jsonl" and each.is_file()]
        if not logs:
            raise RecordError(f"{record} is a folder with no .jsonl logs in it.")
        checks = []
        for log in logs:
            checks.append(audit_fight(read_transcript(log)))
            count(len(checks))
        return summed_up(checks, None)
    if record is not None and not is_stored(record):
        return summed_up([audit_fight(read_transcript(str(record)))], 0)
    with opened(store) as kept:
        auditor = Auditor(kept, count)
        return auditor.of_store() if record is None else auditor.of_record(str(record))


def prune(
    *, older_than: str | timedelta | None = None, dry_run: bool = False, store: StoreLike | None = None
) -> Pruned:
    """Delete the fights that belong to nothing, and with `older_than` whatever was last stored that long ago."""
    before = None if older_than is None else cutoff(older_than)
    with opened(store) as kept:
        return prune_store(kept, before, dry_run=dry_run)


def _is_a_store(name: str) -> bool:
    if "://" in name:
        return True
    try:
        with open(name, "rb") as file:  # noqa: PTH123
            return os.path.isfile(name) and file.read(len(_SQLITE)) == _SQLITE  # noqa: PTH113
    except (OSError, ValueError):
        return False
