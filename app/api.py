"""The functions of the public Python API. Import them from `affray` itself."""

from collections.abc import Mapping, Sequence
from typing import Unpack, get_args

from affray.engine.base.dice import MOST_FIGHT
from affray.engine.base.errors import AffrayError, RecordError
from affray.engine.base.terms import STATS
from affray.engine.model.skills import BLOCK, DODGE
from affray.engine.start import build_arena
from affray.lab import tracing
from affray.lab.arguments import Agents, Running, listed, loaded, require_count, runner_for, table_rolls
from affray.lab.batch.result import Result
from affray.lab.batch.samples import MOST_PAIRED
from affray.lab.batch.simulation import Keep, Plan, Rows, run_batch, warnings_before_play
from affray.lab.batch.spread import Spread, with_other_play, with_spread
from affray.lab.fights.explanations import Explanations
from affray.lab.fights.playing import Opening, open_fight, play_fight, rebuild
from affray.lab.odds.rolls import Odds, find, foe_odds, task_odds
from affray.lab.parallel.jobs import Job, job_for
from affray.lab.stats.precision import read_precision
from affray.lab.stats.totals import Totals
from affray.references import Reference, StoreLike, is_stored, opened, opened_if_given
from affray.replays.batch import Batch
from affray.replays.day import Day
from affray.replays.encounter import Encounter
from affray.replays.logfile import read_log
from affray.replays.recipe import short_id
from affray.replays.storage.store import Record, Store
from affray.scenarios.document.nodes import Scalar
from affray.scenarios.loading import Changes, Scenario, Source, load_scenario
from affray.scenarios.resolve.scope import known_name
from affray.scenarios.schema.vocabulary import FIGHTING_SKILLS, OTHER_SKILLS

USUAL_FIGHTS = 10_000


def load(
    source: Source | None = None,
    *,
    party: str | Sequence[str] = (),
    foes: str | Sequence[str] = (),
    set: str | Sequence[str] = (),
    agents: Mapping[str, str] | None = None,
    rules: str | None = None,
    options: str | Sequence[str] = (),
) -> Scenario:
    """Read and check a scenario: a path, an example's name, a dict or a `ScenarioText`. The keywords are flags."""
    changes = Changes(listed(party), listed(foes), listed(set), agents or {}, rules, listed(options))
    return load_scenario(source, changes)


def check(scenario: Scenario | Source) -> list[str]:
    """The warnings that can be given without playing. A fault raises `ScenarioError`."""
    ready = loaded(scenario)
    return [*ready.warnings, *warnings_before_play(Job(ready.setup, 0))]


def simulate(
    scenario: Scenario | Source,
    fights: int | None = None,
    *,
    precision: str | float | None = None,
    spread: bool = False,
    seed: int | None = None,
    agents: Agents = None,
    store: StoreLike | None = None,
    keep: Keep = "notable",
    **running: Unpack[Running],
) -> Result:
    """Play a batch. Nothing is stored unless a `store` is given."""
    plan = plan_for(fights, precision, spread=spread)
    ready = loaded(scenario)
    return simulate_job(ready, job_for(ready, seed, agents), plan, store, keep, **running)[0]


def plan_for(
    fights: int | None, precision: str | float | None, *, spread: bool = False, expert_fights: int | None = None
) -> Plan:
    is_sized = fights is not None or precision is not None
    asked = Spread(expert_fights, is_sized) if spread or expert_fights is not None else None
    fights = fights if fights is not None else USUAL_FIGHTS if precision is None else MOST_FIGHT
    require_count("fights", fights, MOST_FIGHT)
    if expert_fights is not None:
        require_count("the experts' fights", expert_fights, MOST_PAIRED)
    return Plan(fights, None if precision is None else read_precision(precision), asked)


def simulate_job(
    scenario: Scenario,
    job: Job,
    plan: Plan,
    store: StoreLike | None,
    keep: Keep,
    rows: Rows | None = None,
    **running: Unpack[Running],
) -> tuple[Result, Totals]:
    if keep not in get_args(Keep):
        raise AffrayError(f"keep must be 'none', 'notable' or 'all', not {keep!r}")
    with runner_for(plan.known_size, **running) as runner, opened_if_given(store) as kept:
        result, totals = run_batch(job, plan, runner, kept, keep, rows, scenario.warnings)
        if plan.spread is not None and not result.interrupted:
            result = with_spread(job, result, plan.spread, runner)
        elif not result.interrupted and job.opening.fork is None:
            result = with_other_play(job, result, runner)
    return result, totals


def run(
    scenario: Scenario | Source,
    *,
    seed: int | None = None,
    fight: int = 0,
    dice: str | Sequence[int] = (),
    agents: Agents = None,
    store: StoreLike | None = None,
) -> Encounter:
    """Play one fight: number `fight` of the batch with this seed. Any `dice` come before the seed's."""
    return run_explained(scenario, seed, fight, dice, agents, store, None)


def run_explained(
    scenario: Scenario | Source,
    seed: int | None,
    fight: int,
    dice: str | Sequence[int],
    agents: Agents,
    store: StoreLike | None,
    explanations: Explanations | None,
) -> Encounter:
    job = job_for(loaded(scenario), seed, agents, fight)
    with opened_if_given(store) as kept:
        encounter = play_fight(job.setup, job.seed, fight, job.custom, Opening(dice=table_rolls(dice)), explanations)
        tracing.note("fight played", fight=fight, seed=job.seed, events=len(encounter.events))
        if kept is not None:
            kept.save(encounter)
    return encounter


def start(scenario: Scenario | Source, *, seed: int | None = None, fight: int = 0) -> Encounter:
    """A fight paused at its first question, to be played choice by choice with `Encounter.act`."""
    job = job_for(loaded(scenario), seed, None, fight)
    encounter = open_fight(job.setup, job.seed, fight, [team.name for team in job.setup.teams], {})
    encounter.advance()
    return encounter


def odds(
    scenario: Scenario | Source,
    *,
    pc: str | None = None,
    foe: str | None = None,
    attack: str | None = None,
    difficulty: int | None = None,
    stat: str | None = None,
    skill: str | None = None,
) -> list[Odds]:
    """The exact odds of a PC's rolls against a foe or, given a `difficulty`, of one task."""
    setup = loaded(scenario).setup
    arena = build_arena(setup)
    hero = find(arena, pc, [index for index, sheet in enumerate(arena.sheets) if sheet.is_pc], "PC")
    if difficulty is None:
        if stat or skill:
            raise AffrayError("a stat or a skill goes with a difficulty. Give one, or leave them out.")
        enemies = [index for index, sheet in enumerate(arena.sheets) if sheet.team != arena.sheets[hero].team]
        return foe_odds(arena, hero, find(arena, foe, enemies, "foe"), attack)
    if foe or attack:
        raise AffrayError("give a difficulty or a foe, not both.")
    if type(difficulty) is not int or not 0 <= difficulty <= 20:
        raise AffrayError(f"a difficulty is a whole number from 0 to 20, not {difficulty!r}.")
    own = [each.name.casefold() for things in (arena.sheets[hero].abilities, setup.tasks) for each in things]
    own += [DODGE, BLOCK] if arena.sheets[hero].has_wounds else []
    here = Scalar("the odds", "")
    skill = skill and known_name(skill, [*FIGHTING_SKILLS, *own, *OTHER_SKILLS], here, "skill")
    return [task_odds(arena, hero, stat and known_name(stat, STATS, here, "stat"), difficulty, skill)]


def replay(record: Reference, *, fight: int | None = None, store: StoreLike | None = None) -> Encounter:
    """A log file, a stored fight, or with `fight` any fight of a stored batch or day. An id may be cut short."""
    if not is_stored(record):
        return fight_in(read_log(str(record)), fight, None)
    with opened(store) as kept:
        return fight_in(kept.get(str(record)), fight, kept)


def fight_in(record: Record, number: int | None, store: Store | None) -> Encounter:
    if isinstance(record, Encounter):
        if number not in (None, record.fight):
            raise RecordError(f"{short_id(record.id)} is a single fight, not a batch, so it has no fight {number}.")
        tracing.note("fight loaded", fight=record.fight, id=short_id(record.id), events=len(record.events))
        return record
    assert store is not None
    return _fight_of(record, number, store) if isinstance(record, Batch) else _fight_of_day(record, number, store)


def _fight_of(batch: Batch, number: int | None, store: Store) -> Encounter:
    if number is None:
        notable = ", ".join(f"{each.fight} ({label})" for label, each in batch.notable.items())
        raise RecordError(
            f"{short_id(batch.id)} is a batch. Choose one of its fights with --fight, "
            f"from 0 to {batch.fights - 1}, such as {notable}."
        )
    kept = batch.stored_fights.get(number)
    encounter = rebuild(batch, number) if kept is None else store.fight(kept)
    tracing.note("fight rebuilt" if kept is None else "fight loaded", batch=short_id(batch.id), fight=number)
    return encounter


def _fight_of_day(day: Day, number: int | None, store: Store) -> Encounter:
    if number is None or not 1 <= number <= len(day.fights):
        raise RecordError(
            f"{short_id(day.id)} is a day. Choose one of its fights with --fight, from 1 to {len(day.fights)}."
        )
    return store.fight(day.fights[number - 1])
