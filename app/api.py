"""The functions of the public Python API. Import them from `affray` itself."""

import dataclasses
import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import get_args
from uuid import UUID

from msgspec.structs import replace

from affray.agents.roster import agents_for
from affray.engine.dice import MOST_FIGHT, require_dice_numbers
from affray.engine.errors import AffrayError, RecordError
from affray.engine.setup import Setup
from affray.engine.start import build_arena
from affray.engine.terms import STATS
from affray.lab import diagnostics
from affray.lab.explanations import Explanations
from affray.lab.fights import open_fight, play_fight, rebuild
from affray.lab.odds import Odds, find, foe_odds, task_odds
from affray.lab.plugins import is_reference, load_agent
from affray.lab.result import Result
from affray.lab.runner import Job, available_cores
from affray.lab.simulation import Keep, run_batch, warnings_before_play
from affray.lab.tournament import Tournament, run_tournament
from affray.replays.batch import Batch
from affray.replays.encounter import Encounter
from affray.replays.logfile import read_log
from affray.replays.recipe import short_id
from affray.replays.store import Store
from affray.scenarios.effects import known_name
from affray.scenarios.loading import Changes, Scenario, Source, load_scenario, parse_agent
from affray.scenarios.nodes import Scalar
from affray.scenarios.skills import FIGHTING_SKILLS, OTHER_SKILLS

StoreLike = Store | str | os.PathLike[str]
MOST_WORKERS = 256
USUAL_ENTRANTS = ("random", "basic", "casual", "tactical")
_MOST_PAIRED = 10_000_000  # every fight's result is held in memory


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
    """Read and check a scenario: a path, an example's name, or a dict. The keywords are the command's flags."""
    changes = Changes(_listed(party), _listed(foes), _listed(set), agents or {}, rules, _listed(options))
    return load_scenario(source, changes)


def check(scenario: Scenario | Source) -> list[str]:
    """The warnings that can be given without playing. A fault raises `ScenarioError`."""
    loaded = _loaded(scenario)
    return [*loaded.warnings, *warnings_before_play(Job(loaded.setup, 0))]


def simulate(
    scenario: Scenario | Source,
    fights: int = 10_000,
    *,
    seed: int | None = None,
    agents: Mapping[str, object] | None = None,
    workers: int | None = 1,
    store: StoreLike | None = None,
    keep: Keep = "notable",
    progress: Callable[[int], None] | None = None,
) -> Result:
    """Play a batch. `workers=None` uses every core; nothing is stored unless a `store` is given."""
    _require_count("fights", fights, MOST_FIGHT)
    workers = _workers(workers)
    if keep not in get_args(Keep):
        raise AffrayError(f"keep must be 'none' or 'notable', not {keep!r}")
    loaded = _loaded(scenario)
    job = job_for(loaded, seed, agents)
    with nullcontext() if store is None else _opened(store) as opened:
        result = run_batch(job, fights, workers, opened, keep, progress or (lambda played: None))
    return replace(result, warnings=(*loaded.warnings, *result.warnings))


def run(
    scenario: Scenario | Source,
    *,
    seed: int | None = None,
    fight: int = 0,
    agents: Mapping[str, object] | None = None,
    store: StoreLike | None = None,
) -> Encounter:
    """Play one fight: number `fight` of the batch with this seed."""
    return run_explained(scenario, seed, fight, agents, store, None)


def run_explained(
    scenario: Scenario | Source,
    seed: int | None,
    fight: int,
    agents: Mapping[str, object] | None,
    store: StoreLike | None,
    explanations: Explanations | None,
) -> Encounter:
    job = job_for(_loaded(scenario), seed, agents, fight)
    with nullcontext() if store is None else _opened(store) as opened:
        encounter = play_fight(job.setup, job.seed, fight, job.custom, explanations)
        diagnostics.note("fight played", fight=fight, seed=job.seed, events=len(encounter.events))
        if opened is not None:
            opened.save(encounter)
    return encounter


def start(scenario: Scenario | Source, *, seed: int | None = None, fight: int = 0) -> Encounter:
    """A fight paused at its first question, to be played choice by choice with `Encounter.act`."""
    job = job_for(_loaded(scenario), seed, None, fight)
    encounter = open_fight(job.setup, job.seed, fight, [team.name for team in job.setup.teams], {})
    encounter.advance()
    return encounter


def tournament(
    scenarios: Sequence[Scenario | Source],
    entrants: Sequence[str] | Mapping[str, object] = USUAL_ENTRANTS,
    fights: int = 1_000,
    *,
    team: str | None = None,
    seed: int | None = None,
    agents: Mapping[str, object] | None = None,
    workers: int | None = 1,
    progress: Callable[[int], None] | None = None,
) -> Tournament:
    """Each entrant plays `team` (by default the first with PCs) in every scenario. `agents` play the other teams."""
    _require_count("fights", fights, _MOST_PAIRED)
    named = dict(entrants) if isinstance(entrants, Mapping) else {each: each for each in _listed(entrants)}
    if not named or not scenarios or isinstance(scenarios, str | Mapping):
        raise AffrayError("a tournament needs a list of scenarios, and at least one agent.")
    seed = _drawn(seed)
    jobs: dict[str, list[Job]] = {name: [] for name in named}
    for scenario in map(_loaded, scenarios):
        played = team_named(scenario.setup, team)
        if played in (agents or {}):
            raise AffrayError(f"{played!r} is the team that the entrants play, so it cannot be given an agent too.")
        watched = [each.name for each in scenario.setup.teams].index(played)
        for name, entrant in named.items():
            jobs[name].append(
                dataclasses.replace(job_for(scenario, seed, {**(agents or {}), played: entrant}), watched=watched)
            )
    return run_tournament(jobs, fights, _workers(workers), progress or (lambda played: None))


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
    setup = _loaded(scenario).setup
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
    here = Scalar("the odds", "")
    skill = skill and known_name(skill, [*FIGHTING_SKILLS, *own, *OTHER_SKILLS], here, "skill")
    return [task_odds(arena, hero, stat and known_name(stat, STATS, here, "stat"), difficulty, skill)]


def replay(
    record: str | UUID | os.PathLike[str], *, fight: int | None = None, store: StoreLike | None = None
) -> Encounter:
    """A log file, a stored fight, or with `fight` any fight of a stored batch. An id may be cut short."""
    found: Encounter | Batch
    if isinstance(record, UUID) or (isinstance(record, str) and not _is_path(record)):
        with _opened(store) as opened:
            found = opened.get(record)
            if isinstance(found, Batch):
                return _fight_of(found, fight, opened)
    else:
        found = read_log(record)
    if fight not in (None, found.fight):
        raise RecordError(f"{record} is a single fight, not a batch, so it has no fight {fight}.")
    diagnostics.note("fight loaded", fight=found.fight, id=short_id(found.id), events=len(found.events))
    return found


def _fight_of(batch: Batch, number: int | None, store: Store) -> Encounter:
    if number is None:
        notable = ", ".join(f"{each.fight} ({label})" for label, each in batch.notable.items())
        raise RecordError(
            f"{short_id(batch.id)} is a batch. Choose one of its fights with --fight, "
            f"from 0 to {batch.fights - 1}, such as {notable}."
        )
    kept = next((each.id for each in batch.notable.values() if each.fight == number), None)
    encounter = rebuild(batch, number) if kept is None else store.get(kept)
    if isinstance(encounter, Batch):
        raise RecordError(f"the batch {short_id(batch.id)} is damaged: it names a batch as one of its fights.")
    diagnostics.note("fight rebuilt" if kept is None else "fight loaded", batch=short_id(batch.id), fight=number)
    return encounter


def _is_path(reference: str) -> bool:
    return os.path.isfile(reference) or any(mark in reference for mark in "./\\")  # noqa: PTH113 (never raises)


def _listed(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


def _loaded(scenario: Scenario | Source) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else load(scenario)


def _require_count(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise AffrayError(f"{name} must be a whole number from 1 to {most:,}, not {value!r}")


def _workers(workers: int | None) -> int:
    workers = min(available_cores(), MOST_WORKERS) if workers is None else workers
    _require_count("workers", workers, MOST_WORKERS)
    return workers


def _drawn(seed: int | None) -> int:
    # A drawn seed is short enough to type.
    return secrets.randbelow(1_000_000_000) if seed is None else seed


def team_named(setup: Setup, name: str | None) -> str:
    """With no name, the first team that has PCs, or else the first."""
    if name is None:
        return next((team for team in setup.teams if team.has_pcs), setup.teams[0]).name
    return known_name(name, [team.name for team in setup.teams], Scalar(setup.name, ""), "team")


def job_for(scenario: Scenario, seed: int | None, agents: Mapping[str, object] | None, fight: int = 0) -> Job:
    seed = _drawn(seed)
    require_dice_numbers(seed, fight)
    setup = scenario.setup
    given = {team_named(setup, name): agent for name, agent in (agents or {}).items()}
    files = {name: str(agent) for name, agent in given.items() if is_reference(agent)}
    specs = {name: parse_agent(agent) for name, agent in given.items() if isinstance(agent, str) and name not in files}
    custom = {name: load_agent(files[name]) if name in files else given[name] for name in given if name not in specs}
    setup = replace(setup, teams=tuple(replace(team, agent=specs.get(team.name, team.agent)) for team in setup.teams))
    # Built here once, so that a bad agent is reported before any worker starts.
    agents_for(setup, custom)
    return Job(setup, seed, custom, files)


def _opened(store: StoreLike | None) -> AbstractContextManager[Store]:
    """A store that the caller opened stays open. None is the default store."""
    return nullcontext(store) if isinstance(store, Store) else Store(store)
