"""Variants side by side on the same dice, with the interval of each difference."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Unpack

from affray.engine.base.errors import AffrayError
from affray.engine.specs.members import Npc
from affray.engine.specs.values import Frozen
from affray.lab.arguments import Playing, listed
from affray.lab.batch.assumptions import assumptions
from affray.lab.batch.cast import Cast, cast_of
from affray.lab.batch.result import Verdict
from affray.lab.batch.samples import Sample, grow
from affray.lab.parallel.jobs import Job, job_for, team_named
from affray.lab.studies.levels import EffectiveLevel, effective_levels, toll_metric
from affray.lab.studies.playtest import Estimates, Playtest, Study, estimates_in, playtest_of
from affray.lab.studies.variables import Variable, monsters, stat_in_words, stats_of
from affray.lab.studies.variants import altered, read_variant, specials_of
from affray.scenarios.loading import Scenario, Source, changed

_TELLING_WIN_RATE = (0.1, 0.9)


class Variant(Frozen, frozen=True):
    name: str
    verdict: Verdict  # with the change, or for a special move without it
    figures: Estimates
    differences: Estimates  # what the change, or the special move, adds
    cast: Cast


class Comparison(Study, frozen=True, kw_only=True):
    verdict: Verdict
    figures: Estimates
    metric: str  # the one that leads
    ranked: bool  # whether these are a monster's own stats and moves, the weightiest first
    variants: tuple[Variant, ...]
    effective_levels: tuple[EffectiveLevel, ...] = ()


def compare(
    scenario: Scenario | Source,
    variants: str | Sequence[str] | Mapping[str, str | Scenario] = (),
    fights: int = 4_000,
    *,
    metrics: str | Sequence[str] = (),
    monster: str | None = None,
    **playing: Unpack[Playing],
) -> Comparison:
    """Play variants on the same dice. With none, rank a monster's stats and special moves."""
    named = variants if isinstance(variants, Mapping) else {each: each for each in listed(variants)}
    if named and monster is not None:
        raise AffrayError("--monster says whose stats to rank when there are no variants. Give one or the other.")
    if not all(isinstance(each, str | Scenario) for each in named.values()):
        raise AffrayError("a variant is a string of changes, or a scenario from `affray.load`.")
    with playtest_of(scenario, fights, **playing) as playtest:
        study = partial(_compare_variants, playtest, named) if named else partial(_rank_features, playtest, monster)
        return playtest.runner.sharpen(partial(study, listed(metrics)), fights)


def _compare_variants(
    playtest: Playtest, variants: Mapping[str, str | Scenario], asked: Sequence[str], fights: int
) -> Comparison:
    metrics = playtest.metrics(asked)
    base = Sample(playtest.job, metrics)
    samples, warnings = {}, []
    for name, variant in variants.items():
        try:
            scenario, job = _variant(playtest, variant)
            samples[name] = Sample(job, metrics)
        except AffrayError as error:
            raise type(error)(f"in the variant {name!r}: {error}") from None
        warnings += [each for each in scenario.warnings if each not in playtest.scenario.warnings]
        if (job.setup, job.custom) == (playtest.job.setup, playtest.job.custom):
            warnings.append(f"The variant {name!r} changes nothing.")
    playtest.runner.expect((1 + len(samples)) * fights)
    grow([base, *samples.values()], fights, playtest.runner)
    basis = playtest.basis([base, *samples.values()])
    basis["warnings"] += tuple(dict.fromkeys(warnings))
    basis["assumptions"] += tuple(
        f"In {name!r}: {each}"
        for name, sample in samples.items()
        for each in assumptions(sample.job.setup, sample.job.custom)
        if each not in basis["assumptions"]
    )
    rows = tuple(_row(name, sample, sample, base) for name, sample in samples.items())
    return Comparison(
        **basis, verdict=base.verdict, figures=estimates_in(base), metric=metrics[0], ranked=False, variants=rows
    )


def _variant(playtest: Playtest, variant: str | Scenario) -> tuple[Scenario, Job]:
    if isinstance(variant, Scenario):
        return variant, playtest.job_of(variant)
    changes, own = read_variant(variant)
    scenario = changed(playtest.scenario, changes)
    agents = {
        team_named(scenario.setup, team): agent for each in (playtest.agents, own) for team, agent in each.items()
    }
    return scenario, job_for(scenario, playtest.seed, agents)


def _rank_features(playtest: Playtest, monster: str | None, asked: Sequence[str], fights: int) -> Comparison:
    chosen = monsters(playtest.scenario, monster)
    metrics = list(dict.fromkeys([*playtest.metrics(asked), toll_metric(playtest)]))
    base = Sample(playtest.job, metrics)
    added: dict[str, Sample] = {}
    removed: dict[str, Sample] = {}
    variables: list[Variable] = []
    for each in chosen:
        for stat, variable in stats_of(each):
            try:
                job = playtest.job_with(variable.assignments((variable.written or 0) + 1))
            except AffrayError:
                continue  # it is at its limit
            added[f"{each.group}: {'one more of them' if stat == 'count' else f'+1 {stat_in_words(stat)}'}"] = Sample(
                job, metrics
            )
            variables.append(variable)
        (team,) = (team for team in playtest.job.setup.teams if team.name == each.team)
        npc = next(member for member in team.members if member.group == each.group and isinstance(member, Npc))
        for name, without in specials_of(npc).items():
            setup = altered(playtest.job.setup, each.team, each.group, without)
            removed[f"{each.group}: {name}"] = Sample(replace(playtest.job, setup=setup), metrics)
    grow([base, *added.values(), *removed.values()], fights, playtest.runner)

    rows = [_row(name, sample, sample, base) for name, sample in added.items()]
    rows += [_row(name, sample, base, sample) for name, sample in removed.items()]
    metric = metrics[0]
    if not asked and not _TELLING_WIN_RATE[0] <= (base.estimate(metric).value or 0) <= _TELLING_WIN_RATE[1]:
        metric = toll_metric(playtest)
    rows.sort(key=lambda row: -abs(row.differences[metric].value or 0))
    return Comparison(
        **playtest.basis([base], variables),
        verdict=base.verdict,
        figures=estimates_in(base),
        metric=metric,
        ranked=True,
        variants=tuple(rows),
        effective_levels=effective_levels(playtest, base, chosen),
    )


def _row(name: str, shown: Sample, having: Sample, lacking: Sample) -> Variant:
    differences = {each: having.minus(lacking, each) for each in shown.metrics}
    return Variant(name, shown.verdict, estimates_in(shown), differences, cast_of(shown.job.setup))
