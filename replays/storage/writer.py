"""Adding records to a store. Each looks at what is there and writes under one lock, so no delete comes between."""

from collections.abc import Iterable, Sequence
from uuid import UUID, uuid5

from eventsourcing.persistence import StoredEvent

from affray.engine.base.errors import RecordError
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.storage.database import Sql
from affray.replays.storage.mapper import Packed, RecordMapper, claim_row, id_of, packed, transcript_in
from affray.replays.transcript import Transcript, canonical, sealed

_AT_A_TIME = 500


class Writer:
    """All that it adds is stored together, or none of it."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    def add(self, record: Encounter | Batch | Day) -> None:
        """What is new in it. A batch's or a day's fights must be added first."""
        rows = [RecordMapper().to_stored_event(each) for each in record.pending_events]
        if not rows:
            return
        stored, known = self._version_of(record.id), rows[0].originator_version - 1
        if stored == known:
            self._insert(rows)
        elif known == 0 and record.recipe.is_repeatable:
            # Its id is made from its content, so it is there already.
            self._claim(record.id, record.transcript if isinstance(record, Encounter) else None)
        elif stored == 0:
            raise RecordError(f"the fight {record.id.hex} has been deleted from the store since it was loaded.")
        else:
            raise RecordError(f"the fight {record.id.hex} has changed in the store since it was loaded. Load it again.")

    def add_transcript(self, written: Transcript) -> bool:
        """Gives whether the fight is new to the store."""
        is_new = self._version_of(written.id) == 0
        if is_new:
            self._insert(packed(written, is_member=False))
        else:
            self._claim(written.id, written)
        return is_new

    def add_members(self, fights: Sequence[Packed]) -> list[Packed]:
        """Those of a batch or a day. Gives them as they are stored: under another id, if another fight had theirs."""
        missing = self.missing([id_of(rows) for rows in fights])
        self._insert(row for rows in fights if id_of(rows) in missing for row in rows)
        return [rows if id_of(rows) in missing else self._shared_or_moved(rows) for rows in fights]

    def missing(self, ids: Sequence[UUID]) -> set[UUID]:
        lacking = set(ids)
        for start in range(0, len(ids), _AT_A_TIME):
            some = ids[start : start + _AT_A_TIME]
            statement = f"SELECT originator_id FROM {{events}} WHERE originator_id IN ({', '.join('?' * len(some))})"
            lacking -= {UUID(str(key)) for (key,) in self._sql(statement, *some)}
        return lacking

    def _shared_or_moved(self, rows: Packed) -> Packed:
        played = transcript_in(rows)
        if self._holds(played):
            return rows
        moved = sealed(uuid5(played.id, "moved"), played.recipe, played.fight, played.facts)
        return self.add_members([packed(moved, is_member=True)])[0]

    def _holds(self, written: Transcript) -> bool:
        """Whether what has its id is this very fight."""
        try:
            there = transcript_in(self._sql.rows_of(written.id))
        except RecordError:
            return False
        header = (there.recipe, there.fight, there.checksums, there.flaw)
        is_alike = header == (written.recipe, written.fight, written.checksums, None)
        return is_alike and canonical(there.facts) == canonical(written.facts)

    def _claim(self, identity: UUID, fight: Transcript | None) -> None:
        """It now outlives any batch that it was first stored for, and its age counts from now."""
        if fight is not None and not self._holds(fight):
            raise RecordError(
                f"a different record is stored under the id {identity.hex}. `affray audit {short_id(identity)}` may "
                f"say why, and `affray delete {short_id(identity)}` makes way for this one."
            )
        claim = uuid5(identity, "claim")
        self._insert([claim_row(claim, self._version_of(claim) + 1, identity)])

    def _version_of(self, identity: UUID) -> int:
        return self._sql("SELECT max(originator_version) FROM {events} WHERE originator_id = ?", identity)[0][0] or 0

    def _insert(self, rows: Iterable[StoredEvent]) -> None:
        self._sql.each(
            "INSERT INTO {events} (originator_id, originator_version, topic, state) VALUES (?, ?, ?, ?)",
            [(row.originator_id, row.originator_version, row.topic, row.state) for row in rows],
        )
