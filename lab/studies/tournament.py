"""Agents across scenarios. Every agent meets the same dice, so differences are measured on paired fights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from operator import add, sub
from typing import NamedTuple, Unpack

from affray.engine.base.errors import AffrayError, AgentError
from affray.engine.specs.values import Frozen
from affray.lab import tracing
from affray.lab.arguments import Agents, Running, listed, loaded, require_count, runner_for
from affray.lab.batch.result import Finding
from affray.lab.batch.samples import MOST_PAIRED, Sample, grow
from affray.lab.batch.scouting import FIRST_SCOUT, Budget, stands_out
from affray.lab.parallel.jobs import Job, drawn_seed, job_for, team_named
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Estimate, Interval, mean_with_interval, rate_interval
from affray.scenarios.loading import Scenario, Source

USUAL_ENTRANTS = ("random", "basic", "casual", "typical", "tactical")
USUAL_FIGHTS = 1_000

_TIMES_ITS_ERROR = 2  # a lead need only settle the order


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
    fights: int  # in each scenario


class Tournament(Finding, frozen=True):
    fights: int  # the most that an agent had in each scenario
    seed: int
    ranking: tuple[Entrant, ...]


def tournament(
    scenarios: Sequence[Scenario | Source],
    entrants: Sequence[str] | Mapping[str, object] = USUAL_ENTRANTS,
    fights: int | None = None,
    *,
    team: str | None = None,
    seed: int | None = None,
    agents: Agents = None,
    **running: Unpack[Running],
) -> Tournament:
    """Each entrant plays `team` (by default the first with PCs) in every scenario. `agents` play the other teams.

    Unless `fights` is given, an entrant whose rank is clear gets fewer.
    """
    budget = Budget.of(fights, USUAL_FIGHTS)
    require_count("fights", budget.most, MOST_PAIRED)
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
    with runner_for(budget.most * len(named) * len(teams), **running) as runner:
        return budget.sharpen(partial(_ranked, jobs, teams, runner), runner)


def _ranked(jobs: Mapping[str, Sequence[Job]], teams: Sequence[str], runner: Runner, budget: Budget) -> Tournament:
    """`jobs` has, for each agent, a job for each scenario; `teams` are those that it plays in them."""
    sizes = dict.fromkeys(jobs, budget.most)
    if budget.scouts and len(jobs) > 1:
        runner.expect((budget.scouts + budget.most) * len(jobs) * len(teams))
        scouted = {agent: _play(agent, own, teams, runner, budget.scouts, FIRST_SCOUT) for agent, own in jobs.items()}
        sizes = {agent: _enough_for(agent, scouted, budget) for agent in jobs}
    runner.expect(sum(sizes.values()) * len(teams))
    played = {agent: _play(agent, own, teams, runner, sizes[agent]) for agent, own in jobs.items()}
    order = sorted(jobs, key=lambda agent: -played[agent].share)
    leads = {one: played[one].lead_over(played[other]) for one, other in pairwise(order)}
    ranking = []
    for agent in order:
        own, fights = played[agent], sizes[agent]
        rank = 1 + sum(other.share > own.share for other in played.values())
        rate, interval = _mean(own.wins, len(teams), 0)
        if interval is None or interval[0] == interval[1]:
            # Every fight alike, which says nothing of the spread.
            interval = rate_interval(round(rate * fights), fights)
        lead, lead_interval = leads.get(agent, (None, None))
        ranking.append(Entrant(agent, rank, rate, interval, lead, lead_interval, own.scores, fights))
    return Tournament(max(sizes.values()), jobs[order[0]][0].seed, tuple(ranking))


class _Played(NamedTuple):
    # Fight N has the same dice in every scenario, so its wins in all of them are one observation.
    wins: list[int]
    scores: tuple[Score, ...]

    @property
    def share(self) -> Fraction:
        return Fraction(sum(self.wins), len(self.wins))

    def lead_over(self, other: "_Played") -> tuple[float, Interval | None]:
        """In the fights that both have played."""
        return _mean(list(map(sub, self.wins, other.wins)), len(self.scores), -1)


def _play(
    agent: str, jobs: Sequence[Job], teams: Sequence[str], runner: Runner, fights: int, first: int = 0
) -> _Played:
    wins, scores = [0] * fights, []
    for place, (job, team) in enumerate(zip(jobs, teams, strict=True)):
        runner.note = tracing.bound(agent=agent, scenario=job.setup.name)
        sample = Sample(job, [metric := f"{team}.win_rate"], first)
        try:
            grow([sample], fights, runner)
        except AgentError as error:
            error.match = (place, team, agent)
            raise
        runner.note("batch played", fights=fights)
        wins = list(map(add, wins, sample.values(metric)))
        won = sum(sample.values(metric))
        scores.append(Score(job.setup.name, team, won / fights, rate_interval(won, fights)))
    return _Played(wins, tuple(scores))


def _enough_for(agent: str, scouted: Mapping[str, _Played], budget: Budget) -> int:
    """To tell it from each of the others."""
    leads = (Estimate(*scouted[agent].lead_over(other)) for name, other in scouted.items() if name != agent)
    return budget.enough(*(stands_out(lead, _TIMES_ITS_ERROR) for lead in leads))


def _mean(counts: list[int], scenarios: int, least: float) -> tuple[float, Interval | None]:
    mean, interval = mean_with_interval(Counter(counts))
    if interval is None:
        return mean / scenarios, None
    return mean / scenarios, (max(least, interval[0] / scenarios), min(1.0, interval[1] / scenarios))
