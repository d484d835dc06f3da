"""`affray.fork`: a recorded fight or day, tried differently."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from msgspec.structs import replace as with_fields

from affray.api import fight_in, plan_for, simulate_job
from affray.days import built_in, play_days
from affray.engine.base.errors import AffrayError
from affray.engine.specs.itinerary import MOST_FIGHTS, Itinerary
from affray.engine.specs.setup import Setup
from affray.lab.arguments import Running, listed, table_rolls
from affray.lab.batch.result import Result
from affray.lab.batch.simulation import Keep
from affray.lab.days.job import Past
from affray.lab.days.result import DayResult
from affray.lab.fights.forks import opening_at, require_sound, stand_ins, turn_start
from affray.lab.fights.playing import Opening, play_fight
from affray.lab.parallel.jobs import Job, job_for
from affray.lab.parallel.pool import Pool
from affray.lab.watch import Progress, Watch
from affray.references import Reference, StoreLike, is_stored, opened, opened_if_given
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.logfile import read_log
from affray.replays.recipe import Stretch
from affray.replays.storage.store import Store
from affray.replays.transcript import Transcript
from affray.scenarios.changes.stored_fights import restated
from affray.scenarios.days import DayFile, where_it_fits
from affray.scenarios.loading import Scenario


@dataclass(frozen=True)
class Parent:
    """A fight to go on from, with its day if it was named by that."""

    fight: Encounter
    day: Day | None = None
    earlier: list[Transcript] = field(default_factory=list)


@dataclass(frozen=True)
class _Point:
    """The start of a turn, and the dice that were in use there."""

    opening: Opening
    setup: Setup
    dice: Stretch
    warnings: tuple[str, ...]

    def number_for(self, seed: int | None) -> int:
        """On the same seed a fight keeps its number, and so its dice."""
        return self.dice.fight if seed == self.dice.seed else 0


def fork(
    record: Reference | Encounter | Parent,
    at: int,
    fights: int | None = None,
    *,
    fight: int | None = None,
    set: str | Sequence[str] = (),
    seed: int | None = None,
    same_dice: bool = False,
    dice: str | Sequence[int] = (),
    agents: Mapping[str, object] | None = None,
    workers: Pool | int | None = 1,
    store: StoreLike | None = None,
    keep: Keep = "notable",
    progress: Progress | None = None,
    watch: Watch | None = None,
) -> Encounter | Result | DayResult:
    """Go on from the start of the turn that holds event `at`: once, or for so many `fights`."""
    if same_dice and (seed is not None or fights is not None):
        raise AffrayError("the same dice are those of one fight, so they go with no seed and no number of fights.")
    if dice and fights is not None:
        raise AffrayError("rolls from a table are for one fight, not a batch.")
    parent = record if isinstance(record, Parent) else parent_in(record, fight, store)
    agents, running = agents or {}, Running(workers=workers, progress=progress, watch=watch)
    point = _point_in(parent.fight, at, agents)
    seed = point.dice.seed if same_dice else seed
    if parent.day is not None:
        if dice:
            raise AffrayError("rolls from a table are for one fight. Fork that fight by its own id.")
        itinerary = _changed_from(parent.day.itinerary, len(parent.earlier), listed(set), agents)
        file, past = DayFile(itinerary, point.warnings, None, ()), Past(parent.day.id, parent.earlier, point.opening)
        days, first = 1 if fights is None else fights, point.number_for(seed) // MOST_FIGHTS
        return play_days(file, days, seed, agents, store, past, first, **running)
    scenario = Scenario(restated(point.setup, listed(set)), point.warnings)
    if same_dice and point.dice.dice and not dice:
        raise AffrayError("this fight's dice were rolled at a table. Give those that you want again with --dice.")
    job = replace(job_for(scenario, seed, agents), opening=replace(point.opening, dice=table_rolls(dice)))
    if fights is not None:
        return simulate_job(scenario, job, plan_for(fights, None), store, keep, **running)[0]
    return _one_fight(job, point, store)


def parent_in(record: Reference | Encounter, fight: int | None, store: StoreLike | None) -> Parent:
    if isinstance(record, Encounter):
        return Parent(record)
    if not is_stored(record):
        return Parent(fight_in(read_log(str(record)), fight, None))
    with opened(store) as kept:
        found = kept.get(str(record))
        chosen = fight_in(found, fight, kept)
        if isinstance(found, Day):
            return Parent(chosen, found, _earlier_fights(found, fight or 1, kept))
        return Parent(chosen)


def _point_in(fight: Encounter, at: int, agents: Mapping[str, object]) -> _Point:
    if type(at) is not int:
        raise AffrayError(f"an event's number is a whole number, not {at!r}.")
    cut = turn_start(fight, at)
    require_sound(fight, cut)
    opening, setup = opening_at(fight, cut)
    dice = next(each for each in fight.recipe.stretches(fight.fight) if each.until > cut)
    return _Point(opening, setup, dice, tuple(stand_ins(fight, setup, agents)))


def _one_fight(job: Job, point: _Point, store: StoreLike | None) -> Encounter:
    child = play_fight(job.setup, job.seed, point.number_for(job.seed), job.custom, job.opening)
    with opened_if_given(store) as kept:
        if kept is not None:
            kept.save(child)
    return child


def _earlier_fights(day: Day, number: int, store: Store) -> list[Transcript]:
    fights = tuple(store.fight(each) for each in day.fights[: number - 1])
    for each in fights:
        require_sound(each, len(each.events) + 1)
    return [each.transcript for each in fights]


def _changed_from(itinerary: Itinerary, place: int, sets: Sequence[str], agents: Mapping[str, object]) -> Itinerary:
    """Each change goes to those of the fights from `place` on that have what it names."""
    legs = list(itinerary.legs)

    def with_set(assignment: str, setup: Setup) -> Setup:
        return restated(setup, [assignment])

    def with_agent(team: str, setup: Setup) -> Setup:
        return job_for(Scenario(setup), 0, {team: agents[team]}).setup

    for change in (*(partial(with_set, each) for each in sets), *(partial(with_agent, t) for t in built_in(agents))):
        for later, setup in where_it_fits(change, [leg.setup for leg in legs[place:]]).items():
            legs[place + later] = with_fields(legs[place + later], setup=setup)
    return with_fields(itinerary, legs=tuple(legs))
