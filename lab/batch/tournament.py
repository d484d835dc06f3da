"""Agents across scenarios. Every agent meets the same dice, so differences are measured on paired fights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import add, sub

from affray.engine.base.errors import AgentError
from affray.engine.specs.values import Frozen
from affray.lab import diagnostics
from affray.lab.batch.result import Finding
from affray.lab.batch.samples import Sample, grow
from affray.lab.parallel.jobs import Job
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Interval, mean_with_interval, rate_interval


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


def run_tournament(jobs: Mapping[str, Sequence[Job]], teams: Sequence[str], fights: int, runner: Runner) -> Tournament:
    """`jobs` has, for each agent, a job for each scenario; `teams` are those that it plays in them."""
    # Fight N has the same dice in every scenario, so its wins in all of them are one observation.
    wins: dict[str, list[int]] = {}
    scores: dict[str, list[Score]] = {}
    for agent, own in jobs.items():
        wins[agent], scores[agent] = [0] * fights, []
        for place, (job, team) in enumerate(zip(own, teams, strict=True)):
            runner.note = diagnostics.bound(agent=agent, scenario=job.setup.name)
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
