"""Domain events to stored records and back.

eventsourcing's own mapper imports whatever module a stored topic names, and accepts events from newer
code in silence. This one has fixed topics, and checks the format version first.
"""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from eventsourcing.utils import get_topic

from affray.engine.base.errors import RecordError
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.recipe import FORMAT_VERSION, Recipe
from affray.replays.transcript import WIDTH, Fact, Transcript
from affray.replays.upcast import Fields, upcast

ENCOUNTER_OPENED = "affray/encounter-opened"
ENCOUNTER_PLAYED = "affray/encounter-played"
BATCH_RECORDED = "affray/batch-recorded"
DAY_RECORDED = "affray/day-recorded"
# A record that was there already has been stored again, for its own sake.
CLAIMED = "affray/fight-claimed"

Packed = Sequence[StoredEvent]  # one whole fight

_KINDS: dict[str, type[Any]] = {
    ENCOUNTER_OPENED: Encounter.Opened,
    ENCOUNTER_PLAYED: Encounter.Played,
    BATCH_RECORDED: Batch.Recorded,
    DAY_RECORDED: Day.Recorded,
}
_TOPICS = {kind: topic for topic, kind in _KINDS.items()}
_CREATES = {ENCOUNTER_OPENED: Encounter, BATCH_RECORDED: Batch, DAY_RECORDED: Day}
_QUICKLY, _TIGHTLY = 1, 6  # zlib's levels
_MOST_UNPACKED = 1 << 30
_DAMAGE = (msgspec.MsgspecError, zlib.error, AttributeError, KeyError, TypeError, ValueError, RecursionError)


class RecordMapper(Mapper[UUID]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        fields = {name: value for name, value in vars(domain_event).items() if not name.startswith("originator_")}
        return _row(domain_event.originator_id, domain_event.originator_version, _TOPICS[type(domain_event)], fields)

    def to_domain_event(self, stored_event: StoredEvent) -> DomainEventProtocol[UUID]:
        topic, fields = stored_event.topic, fields_in(stored_event)
        if topic not in _KINDS:
            raise RecordError(f"{topic!r} is not a kind of record that this version of Affray knows")
        fields["originator_id"] = str(stored_event.originator_id)
        fields["originator_version"] = stored_event.originator_version
        if topic in _CREATES:
            fields["originator_topic"] = get_topic(_CREATES[topic])
        try:
            if topic in _CREATES:
                fields["recipe"] = _recipe_in(msgspec.json.encode(fields["recipe"]))
            event: DomainEventProtocol[UUID] = msgspec.convert(fields, _KINDS[topic])
        except _DAMAGE as error:
            raise RecordError(f"a stored record is damaged: {error}") from None
        return event


def _row(identity: UUID, version: int, topic: str, fields: Fields, level: int = _QUICKLY) -> StoredEvent:
    return StoredEvent(identity, version, topic, zlib.compress(msgspec.json.encode(fields), level))


@lru_cache(1)
def _recipe_in(text: bytes) -> Recipe:
    """The fights of a batch all have one, and checking it takes longer than reading their events."""
    return msgspec.json.decode(text, type=Recipe)


def fields_in(stored: StoredEvent) -> Fields:
    """As plain data, in today's format."""
    try:
        state = stored.state
        if state[:1] == b"x":  # zlib's first byte
            unpacker = zlib.decompressobj()
            state = unpacker.decompress(state, _MOST_UNPACKED)
            if not unpacker.eof:
                raise ValueError("it is cut short, or too large")
        fields = msgspec.json.decode(state)
        return upcast(stored.topic, fields.get("recipe", fields)["versions"]["format"], fields)
    except _DAMAGE as error:
        raise RecordError(f"a stored record is damaged: {error}") from None


def packed(written: Transcript, *, is_member: bool, quickly: bool = False) -> Packed:
    """A whole fight in two records. A member is there only for a batch or a day."""
    now, checksums = datetime.now(UTC), written.checksums or ""
    opened = {"recipe": written.recipe, "fight": written.fight, "checksum": checksums[:WIDTH] or None}
    played = {"versions": written.recipe.versions, "facts": written.facts, "checksums": checksums[WIDTH:]}
    level = _QUICKLY if quickly else _TIGHTLY
    return [
        _row(written.id, 1, ENCOUNTER_OPENED, {"timestamp": now, **opened, "member": is_member}, level),
        _row(written.id, 2, ENCOUNTER_PLAYED, {"timestamp": now, **played}, level),
    ]


def claim_row(claim: UUID, version: int, claimed: UUID) -> StoredEvent:
    fields = {"timestamp": datetime.now(UTC), "versions": {"format": FORMAT_VERSION}, "fight": claimed}
    return _row(claim, version, CLAIMED, fields)


def id_of(rows: Sequence[StoredEvent]) -> UUID:
    return UUID(str(rows[0].originator_id))


def transcript_in(rows: Sequence[StoredEvent]) -> Transcript:
    """As far as the rows of one fight can be read."""
    mapper = RecordMapper()
    opened: Any = mapper.to_domain_event(rows[0])
    if not isinstance(opened, Encounter.Opened) or rows[0].originator_version != 1:
        raise RecordError("the record that opens this fight is missing")
    facts: list[Fact] = []
    checksums, flaw = [opened.checksum or ""], None
    for expected, row in enumerate(rows[1:], 2):
        try:
            if row.originator_version != expected:
                raise RecordError(f"its stored record {expected} is missing")
            played: Any = mapper.to_domain_event(row)
            if not isinstance(played, Encounter.Played):
                raise RecordError(f"its stored record {expected} is of the wrong kind")
        except RecordError as error:
            flaw = str(error)
            break
        facts += played.facts
        checksums.append(played.checksums)
    return Transcript(
        opened.originator_id, opened.recipe, opened.fight, facts, opened.checksum and "".join(checksums), flaw
    )
