"""What the studies share: one scenario, one seed, and changed copies of it to play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Unpack

from msgspec import UNSET, UnsetType

from affray.lab.arguments import Agents, Running, loaded, require_count, runner_for
from affray.lab.batch.assumptions import agent_settings, assumptions
from affray.lab.batch.cast import Cast, cast_of, has_wounds
from affray.lab.batch.metric_lookup import VERDICT, find_metrics, headline_metrics, quiet_metrics
from affray.lab.batch.result import Finding, Verdict
from affray.lab.batch.samples import MOST_PAIRED, Sample, grow
from affray.lab.batch.simulation import warnings_before_play
from affray.lab.batch.warnings import ending_warnings
from affray.lab.parallel.jobs import Job, drawn_seed, job_for
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Estimate
from affray.lab.studies.variables import Variable
from affray.scenarios.loading import Changes, Scenario, Source, changed
from affray.scenarios.schema.relevel import HOW_WOUNDS_FOLLOW, WHAT_FOLLOWS, is_a_creatures_level

Estimates = dict[str, Estimate]


class Study(Finding, frozen=True, kw_only=True):
    scenario: str
    cast: Cast  # as written
    seed: int
    fights: int  # behind each figure
    metrics: dict[str, str]  # those that are shown, each with its kind: a rate, a share or a number
    agents: dict[str, dict[str, int | float | str]]
    assumptions: tuple[str, ...]
    unmodelled: tuple[str, ...]
    warnings: tuple[str, ...]
    wound_fields: tuple[str, ...] | UnsetType = UNSET  # those whose values are points of damage that become wounds


class Cell(Finding, frozen=True, kw_only=True):
    """The fight with some of its figures changed."""

    values: dict[str, int]  # by field
    set: tuple[str, ...]  # the same, as `--set` takes it
    fights: int
    verdict: Verdict
    figures: Estimates


class Playtest:
    def __init__(self, scenario: Scenario, seed: int | None, agents: Agents, runner: Runner) -> None:
        self.scenario, self.seed, self.agents, self.runner = scenario, drawn_seed(seed), dict(agents or {}), runner
        self.job = self.job_of(scenario)

    def job_of(self, scenario: Scenario) -> Job:
        return job_for(scenario, self.seed, self.agents)

    def job_with(self, figures: Mapping[str, int]) -> Job:
        return self.job_of(changed(self.scenario, Changes(figures=figures))) if figures else self.job

    def remarks_on(self, figures: Mapping[str, int]) -> tuple[str, ...]:
        """What there is to say about these changes, such as what followed a level."""
        said = changed(self.scenario, Changes(figures=figures)).warnings if figures else ()
        return tuple(each for each in said if each not in self.scenario.warnings)

    def in_detail(self, figures: Mapping[str, int], fights: int) -> Sample:
        """With all that charts need."""
        sample = Sample(replace(self.job_with(figures), detailed=True), ())
        self.runner.expect(fights)
        grow([sample], fights, self.runner)
        return sample

    def metrics(self, first: Iterable[str]) -> list[str]:
        """Those that were asked for, under their proper names, and then the usual ones."""
        arena = self.job.arena
        return list(dict.fromkeys([*self.proper_names(first), *headline_metrics(arena), *quiet_metrics(arena)]))

    def proper_names(self, metrics: Iterable[str]) -> list[str]:
        return [
            "risk" if each.name == VERDICT else each.name for each in find_metrics(self.job.arena, metrics).values()
        ]

    def basis(
        self, samples: Sequence[Sample], variables: Sequence[Variable] = (), asked: Iterable[str] = ()
    ) -> dict[str, Any]:
        """The fields of a `Study`. The first of the samples is the one that it is mostly about."""
        job = samples[0].job
        warnings = [*self.scenario.warnings, *warnings_before_play(job)]
        warnings += next(filter(None, (ending_warnings(each.arena, each.totals) for each in samples)), [])
        levels = [WHAT_FOLLOWS] if any(is_a_creatures_level(variable.name.split(".")) for variable in variables) else []
        levels += [HOW_WOUNDS_FOLLOW] if levels and has_wounds(job.setup) else []
        unshown = {VERDICT, *quiet_metrics(self.job.arena)} - set(self.proper_names(asked))
        return {
            "scenario": self.scenario.name,
            "cast": cast_of(self.job.setup),
            "seed": self.seed,
            "fights": samples[0].fights,
            "metrics": {name: each.kind for name, each in samples[0].metrics.items() if name not in unshown},
            "agents": {team.name: agent_settings(team, job.custom) for team in job.setup.teams},
            "assumptions": (*assumptions(job.setup, job.custom), *levels),
            "unmodelled": tuple(dict.fromkeys(gap for each in samples for gap in each.job.setup.unmodelled)),
            "warnings": tuple(warnings),
            "wound_fields": tuple(dict.fromkeys(each.name for each in variables if each.is_wound)) or UNSET,
        }


@contextmanager
def playtest_of(
    scenario: Scenario | Source,
    fights: int,
    /,
    *,
    seed: int | None = None,
    agents: Agents = None,
    **running: Unpack[Running],
) -> Iterator[Playtest]:
    """Checks what a study was given, and holds its workers."""
    require_count("fights", fights, MOST_PAIRED)
    with runner_for(**running) as runner:
        yield Playtest(loaded(scenario), seed, agents, runner)


def estimates_in(sample: Sample) -> Estimates:
    return {name: sample.estimate(name) for name in sample.metrics if name != VERDICT}


def cell_fields(sample: Sample, variables: Sequence[Variable], values: Sequence[int]) -> dict[str, Any]:
    chosen = list(zip(variables, values, strict=True))
    return {
        "values": {variable.name: value for variable, value in chosen},
        "set": tuple(each for variable, value in chosen for each in variable.settings(value)),
        "fights": sample.fights,
        "verdict": sample.verdict,
        "figures": estimates_in(sample),
    }
