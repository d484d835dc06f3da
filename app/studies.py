"""The public functions that ask what to change. Import them from `affray` itself."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from affray.arguments import listed, loaded, require_count, runner_for
from affray.engine.base.dice import MOST_FIGHT, require_dice_numbers
from affray.engine.base.errors import AffrayError, suggest
from affray.engine.specs.itinerary import MOST_FIGHTS
from affray.lab.batch.samples import MOST_PAIRED
from affray.lab.days.job import DayJob, Past
from affray.lab.days.result import DayResult, run_days
from affray.lab.fights.plugins import is_reference
from affray.lab.parallel.jobs import drawn_seed, job_for
from affray.lab.parallel.runner import Progress
from affray.lab.stats.precision import fights_for, read_precision
from affray.lab.studies.balance import Balance, run_balance
from affray.lab.studies.compare import Comparison, compare_variants, rank_features
from affray.lab.studies.levels import Levels, run_levels
from affray.lab.studies.playtest import Playtest
from affray.lab.studies.sweep import Sweep, run_sweep
from affray.references import StoreLike, opened_if_given
from affray.scenarios.days import DayFile, load_day
from affray.scenarios.document.nodes import folded
from affray.scenarios.loading import Changes, Scenario, Source

Agents = Mapping[str, object] | None


def balance(
    scenario: Scenario | Source,
    targets: str | Sequence[str],
    vary: str | Sequence[str] = (),
    *,
    monster: str | None = None,
    precision: str | float | None = None,
    fights: int | None = None,
    seed: int | None = None,
    agents: Agents = None,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Balance:
    """The value of one or two fields that meets the targets. With none to `vary`, the smallest changes that do."""
    if fights is not None and precision is not None:
        raise AffrayError("give a precision or a number of fights, not both.")
    if vary and monster is not None:
        raise AffrayError("--monster says whose stats to try when there is no --vary. Give one or the other.")
    if fights is None:
        fights = fights_for(read_precision((0.01 if vary else 0.02) if precision is None else precision))
    require_count("fights", fights, MOST_PAIRED)
    with runner_for(workers, progress, cluster=cluster) as runner:
        playtest = Playtest(loaded(scenario), seed, agents, runner)
        return run_balance(playtest, listed(vary), listed(targets), fights, monster)


def sweep(
    scenario: Scenario | Source,
    vary: str | Sequence[str],
    fights: int = 2_000,
    *,
    metrics: str | Sequence[str] = (),
    seed: int | None = None,
    agents: Agents = None,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Play every value of one or two fields."""
    require_count("fights", fights, MOST_PAIRED)
    with runner_for(workers, progress, cluster=cluster) as runner:
        return run_sweep(Playtest(loaded(scenario), seed, agents, runner), listed(vary), listed(metrics), fights)


def compare(
    scenario: Scenario | Source,
    variants: str | Sequence[str] | Mapping[str, str | Scenario] = (),
    fights: int = 4_000,
    *,
    metrics: str | Sequence[str] = (),
    monster: str | None = None,
    seed: int | None = None,
    agents: Agents = None,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play variants on the same dice. With none, rank a monster's stats and special moves."""
    require_count("fights", fights, MOST_PAIRED)
    named = variants if isinstance(variants, Mapping) else {each: each for each in listed(variants)}
    if named and monster is not None:
        raise AffrayError("--monster says whose stats to rank when there are no variants. Give one or the other.")
    if not all(isinstance(each, str | Scenario) for each in named.values()):
        raise AffrayError("a variant is a string of changes, or a scenario from `affray.load`.")
    with runner_for(workers, progress, cluster=cluster) as runner:
        playtest = Playtest(loaded(scenario), seed, agents, runner)
        if named:
            return compare_variants(playtest, named, listed(metrics), fights)
        return rank_features(playtest, monster, listed(metrics), fights)


def effective_level(
    scenario: Scenario | Source,
    fights: int = 4_000,
    *,
    monster: str | None = None,
    seed: int | None = None,
    agents: Agents = None,
    workers: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Levels:
    """For each monster, the level of the plain creature that is as dangerous to the same party."""
    require_count("fights", fights, MOST_PAIRED)
    with runner_for(workers, progress, cluster=cluster) as runner:
        return run_levels(Playtest(loaded(scenario), seed, agents, runner), monster, fights)


def day(
    source: Source,
    days: int = 1_000,
    *,
    party: str | Sequence[str] = (),
    set: str | Sequence[str] = (),
    rules: str | None = None,
    options: str | Sequence[str] = (),
    seed: int | None = None,
    agents: Agents = None,
    workers: int | None = 1,
    cluster: str | None = None,
    store: StoreLike | None = None,
    progress: Progress | None = None,
) -> DayResult:
    """Play a day file many times. The typical and the worst day are stored if a `store` is given."""
    changes = Changes(listed(party), (), listed(set), built_in(agents), rules, listed(options))
    return play_days(load_day(source, changes), days, seed, agents, workers, store, progress, cluster=cluster)


def built_in(agents: Agents) -> dict[str, str]:
    return {team: each for team, each in (agents or {}).items() if isinstance(each, str) and not is_reference(each)}


def play_days(
    file: DayFile,
    days: int,
    seed: int | None,
    agents: Agents,
    workers: int | None,
    store: StoreLike | None,
    progress: Progress | None,
    past: Past | None = None,
    first: int = 0,
    cluster: str | None = None,
) -> DayResult:
    require_count("days", days, MOST_FIGHT // MOST_FIGHTS)
    require_dice_numbers(seed := drawn_seed(seed))
    custom: dict[str, object] = {}
    files: dict[str, str] = {}
    homes = {team.name: leg.setup for leg in file.itinerary.legs for team in leg.setup.teams}
    for team, agent in (agents or {}).items():
        if team not in built_in(agents):
            setup = next((homes[name] for name in homes if folded(name) == folded(team)), None)
            if setup is None:
                raise AffrayError(f"no fight of the day has a team {team!r}. {suggest(team, homes)}")
            job = job_for(Scenario(setup), seed, {team: agent})
            custom |= job.custom
            files |= job.files
    with opened_if_given(store) as kept, runner_for(workers, progress, days, cluster=cluster) as runner:
        result = run_days(DayJob(file.itinerary, seed, past, custom=custom, files=files), days, runner, kept, first)
    return replace(result, warnings=(*file.warnings, *result.warnings))
