"""Freeing a store of what is old or belongs to nothing."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta

from affray.engine.base.errors import AffrayError, RecordError
from affray.engine.specs.values import Frozen
from affray.lab.batch.result import Finding
from affray.replays.storage.removal import pruned_from
from affray.replays.storage.store import Store

# A bare "m" could be minutes or months, so it is neither.
_SECONDS = {
    "s|secs?|seconds?": 1,
    "mins?|minutes?": 60,
    "h|hrs?|hours?": 3_600,
    "d|days?": 86_400,
    "w|weeks?": 7 * 86_400,
    "mo|months?": 30 * 86_400,
    "y|yrs?|years?": 365 * 86_400,
}


class Removed(Frozen, frozen=True):
    id: str
    kind: str
    scenario: str
    stored: str | None


class Pruned(Finding, frozen=True):
    dry_run: bool
    batches: int
    days: int
    fights: int
    bytes: int
    records: tuple[Removed, ...]  # but for the fights that went with one of them
    warnings: tuple[str, ...]


def cutoff(age: str | timedelta) -> datetime:
    try:
        span = age if isinstance(age, timedelta) else _age_in(str(age))
        if span is not None and span >= timedelta():
            return datetime.now(UTC) - span
    except OverflowError:
        return datetime.min.replace(tzinfo=UTC)
    raise AffrayError(f"an age is a number with a unit, such as 12h, 30d, 2w, 6mo or 1y; not {str(age)!r}.")


def _age_in(text: str) -> timedelta | None:
    for unit, seconds in _SECONDS.items():
        if found := re.fullmatch(rf"([0-9]+(?:\.[0-9]+)?) *(?:{unit})", text.strip(), re.IGNORECASE):
            return timedelta(seconds=float(found[1]) * seconds)
    return None


def prune_store(store: Store, before: datetime | None, *, dry_run: bool) -> Pruned:
    warnings = [] if store.exists else [f"There is no store at {store.path}."]
    gone = pruned_from(store.entries(), before) if dry_run else store.prune(before)
    try:
        if not dry_run:
            store.shrink()
    except RecordError as error:
        warnings.append(f"The records were deleted, but their room was not given back: {error}")
    warnings += [
        f"{each.id[:10]} cannot be read, so the fights that it might hold were kept: {each.problem}"
        for each in store.entries()
        if each.kind == "unreadable"
    ]
    gone = [each for each in gone if each.kind != "claim"]
    held = {fight for each in gone for fight in each.fights}
    records = tuple(Removed(each.id, each.kind, each.scenario, each.stored_at) for each in gone if each.id not in held)
    kinds, size = Counter(each.kind for each in gone), sum(each.size for each in gone)
    return Pruned(dry_run, kinds["batch"], kinds["day"], kinds["fight"], size, records, tuple(warnings))
