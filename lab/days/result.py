"""Plays many days and says what they came to. These fields are the keys of `affray day --json`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from affray.engine.base.errors import RecordError
from affray.engine.specs.itinerary import PARTY, Itinerary
from affray.engine.specs.members import Pc
from affray.engine.specs.values import Frozen, Severity, Terse
from affray.lab.batch.assumptions import agent_settings
from affray.lab.batch.cast import Cast, cast_of
from affray.lab.batch.result import Finding, Verdict, dangers_of, typical_of, verdict_from
from affray.lab.batch.saving import not_stored
from affray.lab.batch.warnings import agent_warnings, ending_warnings, matchup_warnings
from affray.lab.days.assumptions import day_assumptions
from affray.lab.days.job import DayJob, DayTotals
from affray.lab.days.party import Member, full_points, party_of, takes_wounds
from affray.lab.days.playing import CLEARED, DRAWN, ENDINGS, TURNED_BACK
from affray.lab.days.summary import DaySummary, stored_summary
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Estimate, mean_with_interval, rate
from affray.lab.stats.totals import Totals
from affray.lab.stats.verdict import wear_of_a_day
from affray.lab.watch import STOPS
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.storage.mapper import id_of, packed
from affray.replays.storage.store import Store
from affray.scenarios.resolve.members import LATER_DAYS


class MemberAtDoor(Terse, frozen=True):
    """Shares and means over the days on which the party got there."""

    name: str
    standing: float
    track: dict[str, float]
    points: dict[str, float]
    full: dict[str, int]
    xp: float
    rests: float
    cyphers: float
    diseased: float
    injured: float
    lasting: float  # points of lasting and permanent damage
    # These are for one who takes wounds.
    wounds: dict[Severity, float] | None = None
    can_bear: dict[Severity, int] | None = None
    broken_shield: float | None = None


class DoorResult(Terse, frozen=True):
    name: str
    minutes: int  # since the fight before
    reached: Estimate  # of all days
    turned_back: Estimate  # there, of all days
    pools_left: Estimate  # the PCs' share of their points
    party: tuple[MemberAtDoor, ...]
    fought: int
    # These are of the fights that were fought.
    win_rate: Estimate
    down_rate: Estimate
    death_rate: Estimate
    rounds: dict[int, int]
    room_left: Estimate | None = None  # the PCs' share of their room for wounds, if they take any


class Casualty(Frozen, frozen=True):
    name: str
    down_rate: float
    death_rate: float


class Harm(Frozen, frozen=True):
    by: str | None
    source: str
    per_day: float


class RemedyUsed(Terse, frozen=True):
    """Between fights. The figures are means for a day."""

    by: str
    name: str
    uses: float
    healed: float
    paid: float
    mended: float | None = None  # wounds, if the PCs take any


class DayResult(Finding, frozen=True):
    day: str
    verdict: Verdict
    days: int
    seed: int
    endings: dict[str, Estimate]
    death_rate: Estimate  # any PC
    doors: tuple[DoorResult, ...]
    end: DoorResult  # after the last fight is won
    pcs: tuple[Casualty, ...]
    damage: tuple[Harm, ...]  # to the party
    remedies: tuple[RemedyUsed, ...]
    notable: dict[str, DaySummary]
    agents: dict[str, dict[str, int | float | str]]
    assumptions: tuple[str, ...]
    unmodelled: tuple[str, ...]
    warnings: tuple[str, ...]
    interrupted: bool
    parent: str | None  # the day that all of these go on from
    forked_in: int | None  # its fight, from 1
    casts: tuple[Cast, ...]  # of each fight


def run_days(
    job: DayJob, days: int, runner: Runner, store: Store | None, first: int, warnings: Sequence[str]
) -> DayResult:
    totals = DayTotals()
    try:
        for _, part in runner.play([(job, first, first + days)]):
            totals = totals.then(part)
            runner.offer(partial(_found, job, totals, warnings))
    except STOPS:
        if totals.days == 0:
            raise
    numbers = {"typical": totals.first_of_kind[typical_of(totals.kinds)], "worst": totals.worst()}
    summaries, failures = _kept(job, set(numbers.values()), store)
    found, notable = _found(job, totals, warnings), {label: summaries[number] for label, number in numbers.items()}
    return replace(found, notable=notable, warnings=(*found.warnings, *failures), interrupted=totals.days < days)


def _found(job: DayJob, totals: DayTotals, warnings: Sequence[str]) -> DayResult:
    legs, count = job.itinerary.legs, totals.days
    endings = Counter[str]()
    for kind, times in totals.kinds.items():
        endings[ENDINGS[kind[0]]] += times
    pcs = [each.name for each in party_of(legs[0].setup) if isinstance(each, Pc)]
    gaps = (gap for leg in legs for gap in leg.setup.unmodelled if not gap.endswith(LATER_DAYS))
    harms = (Harm(by or None, source, lost / count) for (by, source), lost in totals.under("blow").items())
    of_a_remedy = ("remedy", "healed", "paid", *["mended"] * takes_wounds(legs[0].setup))
    return DayResult(
        day=job.itinerary.name,
        verdict=_verdict(job.itinerary, totals),
        days=count,
        seed=job.seed,
        endings={ending: rate(endings[ending], count) for ending in ENDINGS},
        death_rate=rate(sum(times for kind, times in totals.kinds.items() if kind[2]), count),
        doors=tuple(_door(job.itinerary, totals, place) for place in range(len(legs))),
        end=_door(job.itinerary, totals, len(legs)),
        pcs=tuple(
            Casualty(name, totals.counts["fell", name] / count, totals.counts["died", name] / count) for name in pcs
        ),
        damage=tuple(sorted(harms, key=lambda each: -each.per_day)),
        remedies=tuple(
            RemedyUsed(*key, *(totals.counts[word, *key] / count for word in of_a_remedy))
            for key in totals.under("remedy")
        ),
        notable={},
        agents={team.name: agent_settings(team, job.custom) for leg in reversed(legs) for team in leg.setup.teams},
        assumptions=tuple(day_assumptions(job)),
        unmodelled=tuple(dict.fromkeys(gaps)),
        warnings=(*warnings, *dict.fromkeys(_warnings(job, totals))),
        interrupted=False,
        parent=job.past.parent.hex if job.past else None,
        forked_in=len(job.past.fights) + 1 if job.past else None,
        casts=tuple(cast_of(leg.setup) for leg in legs),
    )


def _kept(job: DayJob, numbers: set[int], store: Store | None) -> tuple[dict[int, DaySummary], list[str]]:
    summaries = {}
    warnings: list[str] = []
    for number in sorted(numbers):
        summary, encounters = job.recorded(number)
        summaries[number] = replace(summary, stages=tuple(replace(each, id=None) for each in summary.stages))
        if store is not None and not warnings:
            try:
                summaries[number] = stored_summary(_stored(job, summary, encounters, store))
            except RecordError as error:
                warnings.append(not_stored(str(error)))
    return summaries, warnings


def _stored(job: DayJob, summary: DaySummary, encounters: list[Encounter], store: Store) -> Day:
    fights = [packed(each.transcript, is_member=True) for each in encounters]
    with store.writing() as writer:
        ids = tuple(map(id_of, writer.add_members(fights)))
        fought = [replace(stage, id=known.hex) for stage, known in zip(summary.stages, ids, strict=False)]
        told = replace(summary, stages=(*fought, *summary.stages[len(ids) :])).to_dict()
        parent = job.past.parent if job.past else None
        writer.add(day := Day.record(job.itinerary, summary.day, encounters[-1].recipe, ids, told, parent))
    return day


def _door(itinerary: Itinerary, totals: DayTotals, place: int) -> DoorResult:
    legs, fresh = itinerary.legs, party_of(itinerary.legs[0].setup)
    points, rounds = totals.under("points", place), totals.under("rounds", place)
    reached, fought = sum(points.values()), sum(rounds.values())
    full = sum(sum(full_points(each).values()) for each in fresh if isinstance(each, Pc))
    most = sum(sum(each.wounds.values()) for each in fresh if isinstance(each, Pc))

    def means(*key: object) -> dict[str, float]:
        return {word: total / reached for word, total in totals.under(*key).items()}

    def share(counts: dict[int, int], whole: int) -> Estimate:
        return Estimate(*mean_with_interval(counts)).divided(whole) if reached else Estimate(None, None)

    party = (_member(each, means("has", place, n), means("track", place, n)) for n, each in enumerate(fresh) if reached)
    turned = sum(times for kind, times in totals.kinds.items() if kind[:2] == (ENDINGS.index(TURNED_BACK), place))
    return DoorResult(
        legs[place].name if place < len(legs) else "the end",
        legs[place].minutes if place < len(legs) else 0,
        rate(reached, totals.days),
        rate(turned, totals.days),
        share(points, full),
        tuple(party),
        fought,
        rate(totals.counts["won", place], fought),
        rate(totals.counts["down", place], fought),
        rate(totals.counts["death", place], fought),
        rounds,
        share(totals.under("room", place), most) if most else None,
    )


def _member(member: Member, has: dict[str, float], tracks: dict[str, float]) -> MemberAtDoor:
    pools = {pool: has.get(pool, 0.0) for pool in full_points(member)}
    words = ("standing", "xp", "rests", "cyphers", "diseased", "injured", "lasting")
    others: dict[str, Any] = {word: has.get(word, 0.0) for word in words}
    found = MemberAtDoor(member.name, track=tracks, points=pools, full=full_points(member), **others)
    if not isinstance(member, Pc) or not member.wounds:
        return found
    wounds = {severity: has.get(severity, 0.0) for severity in get_args(Severity)}
    broken = has.get("broken shield", 0.0) if member.shield else None
    return replace(found, wounds=wounds, can_bear=dict(member.wounds), broken_shield=broken)


def _verdict(itinerary: Itinerary, totals: DayTotals) -> Verdict:
    """A fight's thresholds, for the day as a whole. Turning back in good order is no disaster."""
    safe = (ENDINGS.index(CLEARED), ENDINGS.index(TURNED_BACK), ENDINGS.index(DRAWN))
    disasters = sum(times for kind, times in totals.kinds.items() if kind[0] not in safe or kind[2])
    undecided = sum(times for kind, times in totals.kinds.items() if kind[0] == safe[2]) / totals.days
    shares = [_strength_left(itinerary, totals, place) for place in range(len(itinerary.legs) + 1)]
    drain = (shares[0] or 0) - min(share for share in shares if share is not None)
    return verdict_from(
        PARTY, dangers_of(disasters, totals.counts["any fell",], totals.days, [wear_of_a_day(drain)] * 3, undecided)
    )


def _strength_left(itinerary: Itinerary, totals: DayTotals, place: int) -> float | None:
    """The PCs' share of their points at a door, less what their wounds stand for."""
    pools_left = _door(itinerary, totals, place).pools_left.value
    points = sum(each * days for each, days in totals.under("points", place).items())
    return pools_left and pools_left * (totals.counts["strength", place] / points)


def _warnings(job: DayJob, totals: DayTotals) -> Iterator[str]:
    for place, (leg, arena) in enumerate(zip(job.itinerary.legs, job.arenas, strict=True)):
        endings = Counter(totals.under("ending", place))
        limits = Counter({("limit", "", reason): n for reason, n in totals.under("limit", place).items()})
        found = ending_warnings(arena, Totals(endings.total(), endings=endings, fights_with=limits))
        yield from (f"{leg.name}: {each}" for each in (*matchup_warnings(arena), *found))
        yield from agent_warnings(leg.setup, job.custom)
