"""`affray.day`: fights in a row."""

from collections.abc import Sequence
from typing import Unpack

from affray.engine.base.dice import MOST_FIGHT, require_dice_numbers
from affray.engine.base.errors import AffrayError, suggest
from affray.engine.specs.itinerary import MOST_FIGHTS
from affray.lab.arguments import Agents, Running, listed, require_count, runner_for
from affray.lab.days.job import DayJob, Past
from affray.lab.days.result import DayResult, run_days
from affray.lab.fights.plugins import is_reference
from affray.lab.parallel.jobs import drawn_seed, job_for
from affray.references import StoreLike, opened_if_given
from affray.scenarios.days import DayFile, load_day
from affray.scenarios.document.nodes import folded
from affray.scenarios.loading import Changes, Scenario, Source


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
    store: StoreLike | None = None,
    **running: Unpack[Running],
) -> DayResult:
    """Play a day file many times. The typical and the worst day are stored if a `store` is given."""
    changes = Changes(listed(party), (), listed(set), built_in(agents), rules, listed(options))
    return play_days(load_day(source, changes), days, seed, agents, store, **running)


def built_in(agents: Agents) -> dict[str, str]:
    return {team: each for team, each in (agents or {}).items() if isinstance(each, str) and not is_reference(each)}


def play_days(
    file: DayFile,
    days: int,
    seed: int | None,
    agents: Agents,
    store: StoreLike | None,
    past: Past | None = None,
    first: int = 0,
    **running: Unpack[Running],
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
    with opened_if_given(store) as kept, runner_for(days, **running) as runner:
        work = DayJob(file.itinerary, seed, past, custom=custom, files=files)
        return run_days(work, days, runner, kept, first, file.warnings)
