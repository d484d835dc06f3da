"""Which records go when one is deleted, or the store is pruned."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from affray.engine.base.errors import RecordError
from affray.replays.recipe import short_id
from affray.replays.storage.entry import Entry

_HOLDERS = ("batch", "day")


def deleted_with(record: Entry, entries: Sequence[Entry]) -> list[Entry]:
    """The record, and the fights that were stored for it alone."""
    for holder in (each for each in entries if each.kind in _HOLDERS and record.id in each.fights):
        raise RecordError(f"this fight belongs to the {holder.kind} {short_id(UUID(holder.id))}. Delete that.")
    own = set(record.fights) - _held_by(each for each in entries if each is not record)
    return _with_claims([record, *(each for each in entries if each.id in own and each.is_member)], entries)


def pruned_from(entries: Sequence[Entry], before: datetime | None) -> list[Entry]:
    """Whatever was last stored `before`, and the fights of no batch or day. A fight that one of those holds stays."""
    claimed_on = {each.fights[0]: each.last_stored for each in entries if each.kind == "claim"}

    def is_old(entry: Entry) -> bool:
        last = claimed_on.get(entry.id) or entry.last_stored
        return before is not None and last is not None and last.astimezone() < before

    old_holders = [each for each in entries if each.kind in _HOLDERS and is_old(each)]
    held = _held_by(each for each in entries if each.kind in _HOLDERS and not is_old(each))
    if any(each.kind == "unreadable" for each in entries):
        # That may be a batch, so nobody can tell which fights are spare.
        held |= {each.id for each in entries if each.is_member} - _held_by(old_holders)
    free = [each for each in entries if each.kind == "fight" and each.id not in held]
    fights = [each for each in free if is_old(each) or (each.is_member and each.id not in claimed_on)]
    return _with_claims([*old_holders, *fights], entries)


def _held_by(holders: Iterable[Entry]) -> set[str]:
    return {fight for each in holders for fight in each.fights}


def _with_claims(going: Sequence[Entry], entries: Sequence[Entry]) -> list[Entry]:
    staying = {each.id for each in entries} - {each.id for each in going}
    return [*going, *(each for each in entries if each.kind == "claim" and each.fights[0] not in staying)]
