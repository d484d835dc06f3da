"""Domain events to stored records and back.

eventsourcing's own mapper imports whatever module a stored topic names, and accepts events from newer
code in silence. This one has fixed topics, and checks the format version first.
"""

from typing import Any
from uuid import UUID

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent
from eventsourcing.utils import get_topic

from affray.engine.errors import RecordError
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.recipe import require_known_format

ENCOUNTER_OPENED = "affray/encounter-opened"
BATCH_RECORDED = "affray/batch-recorded"
DAY_RECORDED = "affray/day-recorded"

_KINDS: dict[str, type[Any]] = {
    ENCOUNTER_OPENED: Encounter.Opened,
    "affray/encounter-played": Encounter.Played,
    BATCH_RECORDED: Batch.Recorded,
    DAY_RECORDED: Day.Recorded,
}
_TOPICS = {kind: topic for topic, kind in _KINDS.items()}
_CREATES = {ENCOUNTER_OPENED: Encounter, BATCH_RECORDED: Batch, DAY_RECORDED: Day}


class RecordMapper(Mapper[UUID]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        fields = {name: value for name, value in vars(domain_event).items() if not name.startswith("originator_")}
        topic = _TOPICS[type(domain_event)]
        return StoredEvent(
            domain_event.originator_id, domain_event.originator_version, topic, msgspec.json.encode(fields)
        )

    def to_domain_event(self, stored_event: StoredEvent) -> DomainEventProtocol[UUID]:
        topic = stored_event.topic
        try:
            fields = msgspec.json.decode(stored_event.state)
            require_known_format(fields.get("recipe", fields)["versions"]["format"])
            if topic not in _KINDS:
                raise RecordError(f"{topic!r} is not a kind of record that this version of Affray knows")
            fields["originator_id"] = str(stored_event.originator_id)
            fields["originator_version"] = stored_event.originator_version
            if topic in _CREATES:
                fields["originator_topic"] = get_topic(_CREATES[topic])
            event: DomainEventProtocol[UUID] = msgspec.convert(fields, _KINDS[topic])
        except (msgspec.MsgspecError, AttributeError, KeyError, TypeError, ValueError) as error:
            raise RecordError(f"a stored record is damaged: {error}") from None
        return event
