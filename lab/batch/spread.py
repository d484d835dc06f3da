"""The same fight under other standards of play."""

from msgspec.structs import replace

from affray.engine.specs.setup import AgentSpec
from affray.lab.batch.result import PlayResult, Result, summarise
from affray.lab.batch.samples import Sample, grow
from affray.lab.parallel.jobs import Job, team_named
from affray.lab.parallel.runner import Runner
from affray.lab.watch import STOPS

PLAYS = {"careless": "casual", "ordinary": "typical", "sound": "tactical", "expert": "search"}
USUAL_EXPERT_FIGHTS = 100

_GLANCED_AT = ("careless", "sound")
_FIRST_GLANCE = 100
_SHARE_OF_A_GLANCE = 10  # one fight for so many of the batch's own, at most
_SMALLEST_BATCH = 500  # that is worth a glance


def with_spread(job: Job, result: Result, expert_fights: int, runner: Runner) -> Result:
    """Stopping leaves those standards of play that were finished."""
    found: list[PlayResult] = []
    try:
        for play in PLAYS:
            runner.offer(lambda: replace(result, spread=tuple(found)), now=True)
            other = _played_as(job, play)
            if other is None:
                found.append(_as_play(play, result))
            else:
                grow([other], min(result.fights, expert_fights) if play == "expert" else result.fights, runner)
                found.append(_as_play(play, summarise(other.arena, job.seed, other.totals)))
    except STOPS:
        return replace(result, spread=tuple(found), interrupted=True)
    return replace(result, spread=tuple(found))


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
