"""Agents across scenarios. Every agent meets the same dice, so differences are measured on paired fights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from operator import add, sub
from typing import Unpack

from affray.engine.base.errors import AffrayError, AgentError
from affray.engine.specs.values import Frozen
from affray.lab import tracing
from affray.lab.arguments import Agents, Running, listed, loaded, require_count, runner_for
from affray.lab.batch.result import Finding
from affray.lab.batch.samples import MOST_PAIRED, Sample, grow
from affray.lab.parallel.jobs import Job, drawn_seed, job_for, team_named
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Interval, mean_with_interval, rate_interval
from affray.scenarios.loading import Scenario, Source

USUAL_ENTRANTS = ("random", "basic", "casual", "typical", "tactical")


class Score(Frozen, frozen=True):
    scenario: str
    team: str
    win_rate: float
    win_rate_ci: Interval


class Entrant(Frozen, frozen=True):
    agent: str
    rank: int
    win_rate: float  # the mean over the scenarios
    win_rate_ci: Interval
    lead: float | None  # over the next in rank
    lead_ci: Interval | None
    scenarios: tuple[Score, ...]


class Tournament(Finding, frozen=True):
    fights: int  # for each agent in each scenario
    seed: int
    ranking: tuple[Entrant, ...]


def tournament(
    scenarios: Sequence[Scenario | Source],
    entrants: Sequence[str] | Mapping[str, object] = USUAL_ENTRANTS,
    fights: int = 1_000,
    *,
    team: str | None = None,
    seed: int | None = None,
    agents: Agents = None,
    **running: Unpack[Running],
) -> Tournament:
    """Each entrant plays `team` (by default the first with PCs) in every scenario. `agents` play the other teams."""
    require_count("fights", fights, MOST_PAIRED)
    named = dict(entrants) if isinstance(entrants, Mapping) else {each: each for each in listed(entrants)}
    if not named or not scenarios or isinstance(scenarios, str | Mapping):
        raise AffrayError("a tournament needs a list of scenarios, and at least one agent.")
    seed = drawn_seed(seed)
    jobs: dict[str, list[Job]] = {name: [] for name in named}
    teams = []
    for scenario in map(loaded, scenarios):
        teams.append(played := team_named(scenario.setup, team))
        if played in (agents or {}):
            raise AffrayError(f"{played!r} is the team that the entrants play, so it cannot be given an agent too.")
        for name, entrant in named.items():
            jobs[name].append(job_for(scenario, seed, {**(agents or {}), played: entrant}))
    with runner_for(fights * len(named) * len(teams), **running) as runner:
        return runner.sharpen(partial(_ranked, jobs, teams, runner), fights)


def _ranked(jobs: Mapping[str, Sequence[Job]], teams: Sequence[str], runner: Runner, fights: int) -> Tournament:
    """`jobs` has, for each agent, a job for each scenario; `teams` are those that it plays in them."""
    runner.expect(fights * len(jobs) * len(teams))
    # Fight N has the same dice in every scenario, so its wins in all of them are one observation.
    wins: dict[str, list[int]] = {}
    scores: dict[str, list[Score]] = {}
    for agent, own in jobs.items():
        wins[agent], scores[agent] = [0] * fights, []
        for place, (job, team) in enumerate(zip(own, teams, strict=True)):
            runner.note = tracing.bound(agent=agent, scenario=job.setup.name)
            sample = Sample(job, [metric := f"{team}.win_rate"])
            try:
                grow([sample], fights, runner)
            except AgentError as error:
                error.match = (place, team, agent)
                raise
            runner.note("batch played", fights=fights)
            wins[agent] = list(map(add, wins[agent], sample.values(metric)))
            won = sum(sample.values(metric))
            scores[agent].append(Score(job.setup.name, team, won / fights, rate_interval(won, fights)))
    order = sorted(jobs, key=lambda agent: -sum(wins[agent]))
    scenarios = len(scores[order[0]])
    leads = {one: _mean(list(map(sub, wins[one], wins[other])), scenarios, -1) for one, other in pairwise(order)}
    ranking = []
    for agent in order:
        rank = 1 + sum(sum(wins[other]) > sum(wins[agent]) for other in order)
        rate, interval = _mean(wins[agent], scenarios, 0)
        if interval is None or interval[0] == interval[1]:
            # Every fight alike, which says nothing of the spread.
            interval = rate_interval(round(rate * fights), fights)
        lead, lead_interval = leads.get(agent, (None, None))
        ranking.append(Entrant(agent, rank, rate, interval, lead, lead_interval, tuple(scores[agent])))
    return Tournament(fights, jobs[order[0]][0].seed, tuple(ranking))


def _mean(counts: list[int], scenarios: int, least: float) -> tuple[float, Interval | None]:
    mean, interval = mean_with_interval(Counter(counts))
    if interval is None:
        return mean / scenarios, None
    return mean / scenarios, (max(least, interval[0] / scenarios), min(1.0, interval[1] / scenarios))
