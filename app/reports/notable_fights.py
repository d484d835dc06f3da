"""Notable fights, told in a report itself, whose reader may have neither the store nor Affray."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from affray.digests.days import respites_in
from affray.digests.digest import Table
from affray.digests.fights import points_of, state_words
from affray.engine.base.terms import AWAITED
from affray.lab.batch.result import Result, notable_numbers
from affray.lab.days.result import DayResult
from affray.lab.fights.playing import play_fight
from affray.lab.parallel.jobs import Job
from affray.lab.stats.totals import Totals
from affray.narration.fights import ACTION, HEADING, Line, narration
from affray.replays.encounter import Encounter
from affray.replays.recipe import short_id
from affray.replays.storage.store import Store
from affray.shell_lines import command_line
from affray.words import counted, outcome

_MOST_LINES = 4_500  # in one report, which they keep to a few hundred kilobytes


@dataclass(frozen=True)
class NarratedFight:
    title: str
    outcome: str
    lines: Sequence[Line]
    end: Table
    source: str


def narrated_batch(job: Job, result: Result, store: Store) -> list[NarratedFight]:
    """A user's own agent may not play a fight the same way twice, so one that was stored is read back."""
    return _of_a_batch(
        job,
        {label: each.fight for label, each in result.notable.items()},
        {each.fight: store.fight(UUID(each.id)) for each in result.notable.values() if each.id},
    )


def narrated_sample(job: Job, totals: Totals) -> list[NarratedFight]:
    """Of a study, which stores nothing."""
    return _of_a_batch(job, notable_numbers(totals), {})


def _of_a_batch(job: Job, numbers: Mapping[str, int], stored: Mapping[int, Encounter]) -> list[NarratedFight]:
    labels = _labels_by_number(numbers)
    return [
        _narrated(
            f"The {label} fight",
            stored.get(number) or play_fight(job.setup, job.seed, number, job.custom, job.opening),
            _MOST_LINES // len(labels),
            is_stored=number in stored,
        )
        for number, label in labels.items()
    ]


def narrated_days(found: DayResult, store: Store) -> Iterator[NarratedFight]:
    summaries = {summary.day: summary for summary in found.notable.values()}
    labels = _labels_by_number({label: summary.day for label, summary in found.notable.items()})
    fought = [
        (f"The {label} day, {number}. {stage.name}", UUID(stage.id), list(respites_in(stage)))
        for day, label in labels.items()
        for number, stage in enumerate(summaries[day].stages, 1)
        if stage.id
    ]
    for title, known, rests in fought:
        yield _narrated(title, store.fight(known), _MOST_LINES // len(fought), is_stored=True, rests=rests)


def _labels_by_number(numbers: Mapping[str, int]) -> dict[int, str]:
    """One that is notable twice is told once."""
    labels: dict[int, list[str]] = {}
    for label, number in numbers.items():
        labels.setdefault(number, []).append(label)
    return {number: " and ".join(filter(None, (", ".join(own[:-1]), own[-1]))) for number, own in labels.items()}


def _narrated(title: str, fight: Encounter, most: int, *, is_stored: bool, rests: Sequence[str] = ()) -> NarratedFight:
    before = [Line(0, HEADING, "Before the fight"), *(Line(0, ACTION, each) for each in rests)] if rests else []
    end = fight.state
    rows = [(who.name, points_of(who), state_words(who)) for who in end.combatants if who.presence != AWAITED]
    more = f"And {len(rows) - most:,} more." if len(rows) > most else ""
    watching = command_line(None, "replay", short_id(fight.id), "--html", "fight.html")
    stored = f" Whoever has the store can watch it: {watching}" if is_stored else ""
    return NarratedFight(
        title,
        outcome(fight.winner, fight.rounds),
        [*before, *_abridged(list(narration(fight, len(fight.events))), most)],
        Table(("At the end", "", ""), rows[:most], "lll", note=more),
        f"Fight {fight.fight} of seed {fight.recipe.seed}.{stored}",
    )


def _abridged(lines: list[Line], most: int) -> list[Line]:
    """How a very long fight began, and at more length how it ended."""
    if len(lines) <= most:
        return lines
    opening, left_out = most // 3, len(lines) - most
    gap = Line(lines[opening].event, HEADING, f"(The middle of the fight is left out: {counted(left_out, 'line')}.)")
    return [*lines[:opening], gap, *lines[opening + left_out :]]
