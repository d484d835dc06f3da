"""The same fight under other standards of play."""

from typing import NamedTuple

from msgspec.structs import replace

from affray.engine.specs.setup import AgentSpec
from affray.lab.batch.result import PlayResult, Result, summarise
from affray.lab.batch.samples import Sample, grow
from affray.lab.batch.scouting import FIRST_SCOUT, Budget, sizes_for
from affray.lab.parallel.jobs import Job, team_named
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import wilson
from affray.lab.watch import STOPS

PLAYS = {"careless": "casual", "ordinary": "typical", "sound": "tactical", "expert": "search"}

# The fewest are enough to rule a hard fight out, if none of them goes badly.
_EXPERT_FIGHTS = range(40, 101, 10)
_EXPERT_SCOUTS = 400
_EXPERT_GAIN = 0.25  # the most that they are expected to take off a sound party's share of bad ends

_GLANCED_AT = ("careless", "sound")
_FIRST_GLANCE = 100
_SHARE_OF_A_GLANCE = 10  # one fight for so many of the batch's own, at most
_SMALLEST_BATCH = 500  # that is worth a glance


class Spread(NamedTuple):
    """What the user has asked for. The rest is as many fights as the answer needs."""

    expert_fights: int | None
    is_in_full: bool  # whether the other standards get all of the batch's number


def with_spread(job: Job, result: Result, asked: Spread, runner: Runner) -> Result:
    """Stopping leaves those standards of play that were finished."""
    found: list[PlayResult] = []
    try:
        for play in PLAYS:
            runner.offer(lambda: replace(result, spread=tuple(found)), now=True)
            other = _played_as(job, play)
            if other is None:
                found.append(_as_play(play, result))
            else:
                grow([other], _fights_for(play, other, result.fights, asked, runner), runner)
                found.append(_as_play(play, summarise(other.arena, job.seed, other.totals)))
    except STOPS:
        return replace(result, spread=tuple(found), interrupted=True)
    return replace(result, spread=tuple(found))


def _fights_for(play: str, sample: Sample, most: int, asked: Spread, runner: Runner) -> int:
    team = team_named(sample.job.setup, None)
    win_rate = f"{team}.win_rate"
    if play != "expert":
        budget = Budget.of(most if asked.is_in_full else None, most)
        return sizes_for([Sample(sample.job, [win_rate])], [win_rate], budget, runner)[0]
    if asked.expert_fights is not None or most <= _EXPERT_FIGHTS[0]:
        return min(most, asked.expert_fights or most)
    # Experts are far too slow to scout for themselves, so sound players do it.
    sound = _played_as(sample.job, "sound")
    assert sound is not None
    scouts = Sample(sound.job, [win_rate], FIRST_SCOUT)
    grow([scouts], _EXPERT_SCOUTS, runner)
    return min(most, max(map(enough_experts, (scouts.verdict.risk, 1 - (scouts.estimate(win_rate).value or 0)))))


def enough_experts(bad_ends: float) -> int:
    """For an interval as narrow as the most of them would give an even fight, when sound play has this share."""

    def width(share: float, fights: int) -> float:
        low, high = wilson(round(share * fights), fights)
        return high - low

    nearest_to_even = min(bad_ends, max(0.5, bad_ends - _EXPERT_GAIN))
    return next(each for each in _EXPERT_FIGHTS if width(nearest_to_even, each) <= width(0.5, _EXPERT_FIGHTS[-1]))


def with_other_play(job: Job, result: Result, runner: Runner) -> Result:
    """A quick look at whether worse or better play than the usual would change the verdict."""
    if _played_as(job, "ordinary") is not None or result.fights < _SMALLEST_BATCH:
        return result
    samples = {play: sample for play in _GLANCED_AT if (sample := _played_as(job, play))}
    runner.offer(lambda: result, now=True)
    most, unsure = result.fights // _SHARE_OF_A_GLANCE, list(samples.values())
    try:
        while unsure:
            grow(unsure, min(most, max(_FIRST_GLANCE, 3 * unsure[0].fights)), runner)
            unsure = [each for each in unsure if each.verdict.could_be and each.fights < most]
    except STOPS:
        return replace(result, interrupted=True)
    found = (_as_play(play, summarise(each.arena, job.seed, each.totals)) for play, each in samples.items())
    return replace(result, other_play=tuple(found))


def _played_as(job: Job, play: str) -> Sample | None:
    """None if that is how the job plays it already."""
    team = team_named(job.setup, None)
    teams = (replace(each, agent=AgentSpec(PLAYS[play])) if each.name == team else each for each in job.setup.teams)
    setup = replace(job.setup, teams=tuple(teams))
    if setup == job.setup and team not in job.custom:
        return None
    custom = {name: agent for name, agent in job.custom.items() if name != team}
    files = {name: file for name, file in job.files.items() if name != team}
    return Sample(Job(setup, job.seed, custom=custom, files=files), ())


def _as_play(play: str, found: Result) -> PlayResult:
    return PlayResult(play, PLAYS[play], found.fights, found.verdict, found.teams[found.verdict.team])
