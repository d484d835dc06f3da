"""Fights out of a store into log files, and back."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from uuid import UUID

from affray.engine.base.errors import RecordError
from affray.replays.audit import audit_fight
from affray.replays.batch import Batch
from affray.replays.check import Check
from affray.replays.day import Day
from affray.replays.logfile import read_log, write_transcript
from affray.replays.storage.mapper import ENCOUNTER_OPENED, transcript_in
from affray.replays.storage.store import Store


def export_fights(store: Store, references: Sequence[str], destination: Path, *, force: bool) -> Iterator[Path]:
    """Each as it was stored, in its own format."""
    ids = list(dict.fromkeys(each for reference in references for each in _fights_of(store, reference)))
    is_file = destination.suffix.casefold() == ".jsonl"
    if is_file and len(ids) > 1:
        raise RecordError(f"a log holds one fight, and these are {len(ids):,}. Name a folder for them.")
    if destination.suffix.casefold() in (".json", ".log", ".txt") and not destination.is_dir():
        raise RecordError(f"{destination} is neither a folder nor a name that ends in .jsonl.")
    try:
        if not is_file:
            destination.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise RecordError(f"the folder {destination} cannot be made: {getattr(error, 'strerror', error)}.") from None
    for known in ids:
        written = transcript_in(store.rows_of(known))
        if written.flaw is not None:
            raise RecordError(f"the stored fight {known.hex} is damaged: {written.flaw}.")
        path = destination if is_file else destination / f"{known.hex}.jsonl"
        write_transcript(written, path, force=force)
        yield path


def _fights_of(store: Store, reference: str) -> Sequence[UUID]:
    known = store.find(reference)
    record = None if store.rows_of(known)[0].topic == ENCOUNTER_OPENED else store.get(known)
    if isinstance(record, Batch) and not record.stored_fights:
        raise RecordError(
            f"the batch {reference} kept none of its fights. `affray run --fight N --log FILE` plays one."
        )
    return (
        list(record.stored_fights.values())
        if isinstance(record, Batch)
        else record.fights
        if isinstance(record, Day)
        else [known]
    )


def import_log(store: Store, path: Path) -> tuple[Check, bool]:
    """Gives its audit, and whether it is new to the store. One that is unsound could take a sound fight's id."""
    written = read_log(path).transcript
    check = audit_fight(written)
    if (fault := check.fault) is not None:
        raise RecordError(f"{path} was not stored: it fails its audit at event {fault.event}: {fault.reason}.")
    if written.lost_its_checksums:
        raise RecordError(f"{path} was not stored: its checksums have been removed, so it was edited after the fight.")
    with store.writing() as writer:
        return check, writer.add_transcript(written)
