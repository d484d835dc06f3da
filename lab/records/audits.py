"""Audits of whatever a store holds: fights, and the batches and days that they make up. No agent is imported."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from uuid import UUID

from affray.engine.base.errors import RecordError
from affray.engine.base.terms import RULES_VERSION
from affray.engine.specs.setup import Setup
from affray.lab.batch.result import Finding
from affray.lab.days.playing import Fought, play_day
from affray.lab.days.summary import summarise_day
from affray.replays.audit import audit_fight
from affray.replays.batch import Batch
from affray.replays.check import VERIFIED, Check, Fault
from affray.replays.day import Day
from affray.replays.recipe import NewerFormatError, short_id
from affray.replays.storage.mapper import BATCH_RECORDED, DAY_RECORDED, transcript_in
from affray.replays.storage.store import Store
from affray.replays.transcript import canonical


class Audit(Finding, frozen=True):
    ok: bool  # all of it was verified
    fights: int
    events: int
    statuses: dict[str, int]  # of the fights
    records: tuple[Check, ...]  # the one that was named, and any other that did not plainly pass

    @property
    def has_failed(self) -> bool:
        return any(each.status == "failed" for each in self.records)


def summed_up(checks: Sequence[Check], named: int | None) -> Audit:
    """`named` is the place of the check that was asked for by name."""
    fights = [each for each in checks if each.kind == "fight"]
    shown = [each for n, each in enumerate(checks) if n == named or each.status != "passed"]
    return Audit(
        # Batches that kept no fight give nothing to check.
        all(each.status in VERIFIED for each in checks) and bool(fights or not checks),
        len(fights),
        sum(each.events for each in fights),
        dict(Counter(each.status for each in fights)),
        tuple(shown),
    )


class Auditor:
    def __init__(self, store: Store, progress: Callable[[int], None]) -> None:
        self._store, self._progress = store, progress
        self._checks: dict[str, Check] = {}
        # Of each fight: the id that its recipe gives its number, and its winner.
        self._briefs: dict[UUID, tuple[UUID, object]] = {}

    def of_record(self, reference: str) -> Audit:
        with self._store.snapshot():
            self._check(self._store.find(reference).hex, is_named=True)
        return summed_up(list(self._checks.values()), len(self._checks) - 1)

    def of_store(self) -> Audit:
        if not self._store.exists:
            raise RecordError(f"there is no store at {self._store.path}.")
        with self._store.snapshot():
            for key in self._store.all_keys():
                self._check(key.replace("-", ""))
        return summed_up(list(self._checks.values()), None)

    def _check(self, key: str, *, is_named: bool = False) -> Check:
        if key not in self._checks:
            try:
                found = self._examined(UUID(key))
            except NewerFormatError as error:
                if is_named:
                    raise
                found = Check(key, "fight", "other rules", notes=(f"It cannot be read: {error}",))
            except (RecordError, ValueError) as error:
                found = Check(key, "fight", "failed", fault=Fault(None, str(error).rstrip(".")))
            self._checks[key] = found
            self._progress(len(self._checks))
        return self._checks[key]

    def _examined(self, known: UUID) -> Check:
        rows = self._store.rows_of(known)
        if rows[0].topic not in (BATCH_RECORDED, DAY_RECORDED):
            written = transcript_in(rows)
            winner = written.facts[-1].get("winner") if written.facts else None
            self._briefs[known] = written.recipe.id_for(written.fight), winner
            return audit_fight(written)
        record = self._store.get(known)
        assert isinstance(record, Batch | Day)
        ids = list(record.stored_fights.values()) if isinstance(record, Batch) else record.fights
        # Held until its fights are done, so that a record which names itself cannot go round for ever.
        self._checks[known.hex] = Check(known.hex, "fight", "failed", fault=Fault(None, "it names itself"))
        own = [self._check(each.hex) for each in ids]
        del self._checks[known.hex]
        failed = sum(each.status == "failed" or each.kind != "fight" for each in own)
        flaws: Iterator[str] = iter([f"{failed:,} of its fights failed"] if failed else ())
        doubts = [each.status for each in own if each.status not in VERIFIED]
        doubts += ["other rules"] if record.recipe.versions.rules != RULES_VERSION else []
        if not failed and isinstance(record, Batch):
            flaws = self._flaws_of_batch(record)
        elif not doubts and isinstance(record, Day):
            flaws = self._flaws_of_day(record)
        flaw, notes = next(flaws, None), []
        if "other rules" in doubts:
            notes.append("It was played under another version of the rules.")
        if isinstance(record, Batch) and len(ids) < record.fights:
            notes.append(f"Only {len(ids)} of its {record.fights:,} fights were kept, so its figures were not checked.")
        return Check(
            known.hex,
            "batch" if isinstance(record, Batch) else "day",
            "failed" if flaw else doubts[0] if doubts else "passed",
            fault=None if flaw is None else Fault(None, flaw),
            notes=tuple(notes),
        )

    def _flaws_of_batch(self, batch: Batch) -> Iterator[str]:
        for number, known in batch.stored_fights.items():
            if known not in self._briefs or self._briefs[known][0] != batch.recipe.id_for(number):
                yield f"{short_id(known)} is not its fight {number}"
        if batch.kept:
            wins = Counter(self._briefs[known][1] for known in batch.kept)
            if len(batch.kept) != batch.fights or batch.result.get("fights") != batch.fights:
                yield f"it holds {len(batch.kept):,} fights, and its result is of another number"
            for team in batch.recipe.scenario.teams:
                if (said := batch.result.get("teams", {}).get(team.name, {}).get("wins")) != wins[team.name]:
                    yield f"it says that {team.name!r} won {said} fights, but it won {wins[team.name]:,}"

    def _flaws_of_day(self, day: Day) -> Iterator[str]:
        """The rests are rolled again, and each fight must begin with the party that they leave."""
        fights = [self._store.fight(each) for each in day.fights]

        def recorded(place: int, setup: Setup) -> Fought:
            if place == len(fights):
                raise RecordError(f"its fight {place + 1} is missing")
            fight = fights[place]
            if fight.recipe.scenario != setup:
                raise RecordError(f"its fight {place + 1} does not begin with what the fights and rests before it left")
            return Fought(fight.state, fight.recipe.seed, fight.fight)

        try:
            played = play_day(day.itinerary, recorded)
        except RecordError as error:
            yield str(error)
            return
        if played.fought < len(fights):
            yield f"it goes on after its end, which is after fight {played.fought}"
        elif canonical(summarise_day(day.itinerary, day.number, played, fights).to_dict()) != canonical(day.story):
            yield "its story is not what its fights and rests give"
