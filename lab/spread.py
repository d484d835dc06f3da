"""The same fight under careless, sound and expert play."""

from collections.abc import Iterator

from msgspec.structs import replace

from affray.engine.setup import AgentSpec
from affray.lab.jobs import Job, team_named
from affray.lab.result import PlayResult, Result, summarise
from affray.lab.runner import Runner
from affray.lab.samples import Sample, grow

PLAYS = {"careless": "casual", "sound": "tactical", "expert": "search"}
USUAL_EXPERT_FIGHTS = 100


def with_spread(job: Job, result: Result, expert_fights: int, runner: Runner) -> Result:
    """Ctrl-C leaves those standards of play that were finished."""
    found: list[PlayResult] = []
    try:
        for each in _spread(job, result, expert_fights, runner):
            found.append(each)
    except KeyboardInterrupt:
        return replace(result, spread=tuple(found), interrupted=True)
    return replace(result, spread=tuple(found))


def _spread(job: Job, result: Result, expert_fights: int, runner: Runner) -> Iterator[PlayResult]:
    """`result` is the job's own, which serves for whichever play it already is."""
    team = team_named(job.setup, None)
    custom = {name: agent for name, agent in job.custom.items() if name != team}
    files = {name: file for name, file in job.files.items() if name != team}
    for play, agent in PLAYS.items():
        teams = (replace(each, agent=AgentSpec(agent)) if each.name == team else each for each in job.setup.teams)
        setup, found = replace(job.setup, teams=tuple(teams)), result
        if setup != job.setup or team in job.custom:
            sample = Sample(Job(setup, job.seed, custom=custom, files=files), ())
            grow([sample], min(result.fights, expert_fights) if play == "expert" else result.fights, runner)
            found = summarise(sample.arena, job.seed, sample.totals)
        yield PlayResult(play, agent, found.fights, found.verdict, found.teams[team])
