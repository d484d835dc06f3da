"""`affray.fork`: a recorded fight or day, tried differently."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec.structs import replace as with_fields

from affray.api import fight_in, plan_for, simulate_job
from affray.arguments import listed, table_rolls
from affray.engine.errors import AffrayError, ScenarioError
from affray.engine.itinerary import MOST_FIGHTS, Itinerary
from affray.engine.setup import Setup
from affray.lab.days.result import DayResult
from affray.lab.days.tally import Past
from affray.lab.fights import play_fight
from affray.lab.forks import opening_at, require_sound, stand_ins, turn_start
from affray.lab.jobs import job_for
from affray.lab.result import Result
from affray.lab.runner import Progress
from affray.lab.simulation import Keep
from affray.references import Reference, StoreLike, is_stored, opened, opened_if_given
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.logfile import read_log
from affray.replays.store import Store
from affray.replays.transcript import Transcript
from affray.scenarios.days import DayFile
from affray.scenarios.loading import Scenario
from affray.scenarios.restat import restated
from affray.studies import built_in, play_days


def fork(
    record: Reference | Encounter,
    at: int,
    fights: int | None = None,
    *,
    fight: int | None = None,
    set: str | Sequence[str] = (),
    seed: int | None = None,
    same_dice: bool = False,
    dice: str | Sequence[int] = (),
    agents: Mapping[str, object] | None = None,
    workers: int | None = 1,
    store: StoreLike | None = None,
    keep: Keep = "notable",
    progress: Progress | None = None,
) -> Encounter | Result | DayResult:
    """Go on from the start of the turn that holds event `at`: once, or for so many `fights`."""
    if same_dice and (seed is not None or fights is not None):
        raise AffrayError("the same dice are those of one fight, so they go with no seed and no number of fights.")
    if dice and fights is not None:
        raise AffrayError("rolls from a table are for one fight, not a batch.")
    agents, day = agents or {}, None
    earlier: list[Transcript] = []
    if isinstance(record, Encounter):
        parent = record
    elif is_stored(record):
        with opened(store) as kept:
            found = kept.get(str(record))
            parent = fight_in(found, fight, kept)
            if isinstance(found, Day):
                day, earlier = found, _earlier_fights(found, fight or 1, kept)
    else:
        parent = fight_in(read_log(str(record)), fight, None)
    if type(at) is not int:
        raise AffrayError(f"an event's number is a whole number, not {at!r}.")
    cut = turn_start(parent, at)
    require_sound(parent, cut)
    opening, setup = opening_at(parent, cut)
    warnings = list(stand_ins(parent, setup, agents))
    dice_from = next(each for each in parent.recipe.stretches(parent.fight) if each.until > cut)
    seed = dice_from.seed if same_dice else seed

    if day is not None:
        if dice:
            raise AffrayError("rolls from a table are for one fight. Fork that fight by its own id.")
        file = DayFile(_changed_from(day.itinerary, len(earlier), listed(set), agents), tuple(warnings), None, ())
        past, first = Past(day.id, earlier, opening), dice_from.fight // MOST_FIGHTS if seed == dice_from.seed else 0
        return play_days(file, 1 if fights is None else fights, seed, agents, workers, store, progress, past, first)
    scenario = Scenario(restated(setup, listed(set)), tuple(warnings))
    if same_dice and dice_from.dice and not dice:
        raise AffrayError("this fight's dice were rolled at a table. Give those that you want again with --dice.")
    job = replace(job_for(scenario, seed, agents), opening=replace(opening, dice=table_rolls(dice)))
    if fights is not None:
        return simulate_job(scenario, job, plan_for(fights, None, None), workers, store, keep, progress)[0]
    child = play_fight(
        job.setup, job.seed, dice_from.fight if job.seed == dice_from.seed else 0, job.custom, job.opening
    )
    with opened_if_given(store) as kept_in:
        if kept_in is not None:
            kept_in.save(child)
    return child


def _earlier_fights(day: Day, number: int, store: Store) -> list[Transcript]:
    fights = tuple(store.fight(each) for each in day.fights[: number - 1])
    for each in fights:
        require_sound(each, len(each.events) + 1)
    return [each.transcript for each in fights]


def _changed_from(itinerary: Itinerary, place: int, sets: Sequence[str], agents: Mapping[str, object]) -> Itinerary:
    """Each change goes to those of the fights from `place` on that have what it names."""
    legs = list(itinerary.legs)

    def with_set(setup: Setup, assignment: str) -> Setup:
        return restated(setup, [assignment])

    def with_agent(setup: Setup, team: str) -> Setup:
        return job_for(Scenario(setup), 0, {team: agents[team]}).setup

    changes = [*((with_set, each) for each in sets), *((with_agent, team) for team in built_in(agents))]
    for change, detail in changes:
        errors = []
        for number in range(place, len(legs)):
            try:
                legs[number] = with_fields(legs[number], setup=change(legs[number].setup, detail))
            except ScenarioError as error:
                errors.append(error)
        if len(errors) == len(legs) - place:
            raise errors[0]
    return with_fields(itinerary, legs=tuple(legs))
