"""Variants side by side on the same dice, with the interval of each difference."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from affray.engine.errors import AffrayError
from affray.engine.setup import Frozen, Npc
from affray.lab.assumptions import assumptions
from affray.lab.bench import Bench, Figures, Study, figures_in
from affray.lab.cast import Cast, cast_of
from affray.lab.jobs import Job, job_for, team_named
from affray.lab.knobs import Knob, monsters, stats_of
from affray.lab.levels import EffectiveLevel, effective_levels, toll_metric
from affray.lab.result import Verdict
from affray.lab.samples import Sample, grow
from affray.lab.variants import altered, read_variant, specials_of
from affray.scenarios.loading import Scenario, changed

_TELLING_WIN_RATE = (0.1, 0.9)


class Variant(Frozen, frozen=True):
    name: str
    verdict: Verdict  # with the change, or for a special move without it
    figures: Figures
    differences: Figures  # what the change, or the special move, adds
    cast: Cast


class Comparison(Study, frozen=True, kw_only=True):
    verdict: Verdict
    figures: Figures
    metric: str  # the one that leads
    ranked: bool  # whether these are a monster's own stats and moves, the weightiest first
    variants: tuple[Variant, ...]
    effective_levels: tuple[EffectiveLevel, ...] = ()


def compare_variants(
    bench: Bench, variants: Mapping[str, str | Scenario], asked: Sequence[str], fights: int
) -> Comparison:
    metrics = bench.metrics(asked)
    base = Sample(bench.job, metrics)
    samples, warnings = {}, []
    for name, variant in variants.items():
        try:
            scenario, job = _variant(bench, variant)
            samples[name] = Sample(job, metrics)
        except AffrayError as error:
            raise type(error)(f"in the variant {name!r}: {error}") from None
        warnings += [each for each in scenario.warnings if each not in bench.scenario.warnings]
        if (job.setup, job.custom) == (bench.job.setup, bench.job.custom):
            warnings.append(f"The variant {name!r} changes nothing.")
    grow([base, *samples.values()], fights, bench.runner)
    basis = bench.basis([base, *samples.values()])
    basis["warnings"] += tuple(dict.fromkeys(warnings))
    basis["assumptions"] += tuple(
        f"In {name!r}: {each}"
        for name, sample in samples.items()
        for each in assumptions(sample.job.setup, sample.job.custom)
        if each not in basis["assumptions"]
    )
    rows = tuple(_row(name, sample, sample, base) for name, sample in samples.items())
    return Comparison(
        **basis, verdict=base.verdict, figures=figures_in(base), metric=metrics[0], ranked=False, variants=rows
    )


def _variant(bench: Bench, variant: str | Scenario) -> tuple[Scenario, Job]:
    if isinstance(variant, Scenario):
        return variant, bench.job_of(variant)
    changes, own = read_variant(variant)
    scenario = changed(bench.scenario, changes)
    agents = {team_named(scenario.setup, team): agent for each in (bench.agents, own) for team, agent in each.items()}
    return scenario, job_for(scenario, bench.seed, agents)


def rank_features(bench: Bench, monster: str | None, asked: Sequence[str], fights: int) -> Comparison:
    chosen = monsters(bench.scenario, monster)
    metrics = list(dict.fromkeys([*bench.metrics(asked), toll_metric(bench)]))
    base = Sample(bench.job, metrics)
    added: dict[str, Sample] = {}
    removed: dict[str, Sample] = {}
    knobs: list[Knob] = []
    for each in chosen:
        for word, knob in stats_of(each):
            try:
                job = bench.job_with(knob.figures((knob.written or 0) + 1))
            except AffrayError:
                continue  # it is at its limit
            added[f"{each.group}: {'one more of them' if word == 'count' else f'+1 {word}'}"] = Sample(job, metrics)
            knobs.append(knob)
        (team,) = (team for team in bench.job.setup.teams if team.name == each.team)
        npc = next(member for member in team.members if member.group == each.group and isinstance(member, Npc))
        for name, without in specials_of(npc).items():
            setup = altered(bench.job.setup, each.team, each.group, without)
            removed[f"{each.group}: {name}"] = Sample(replace(bench.job, setup=setup), metrics)
    grow([base, *added.values(), *removed.values()], fights, bench.runner)

    rows = [_row(name, sample, sample, base) for name, sample in added.items()]
    rows += [_row(name, sample, base, sample) for name, sample in removed.items()]
    metric = metrics[0]
    if not asked and not _TELLING_WIN_RATE[0] <= (base.estimate(metric).value or 0) <= _TELLING_WIN_RATE[1]:
        metric = toll_metric(bench)
    rows.sort(key=lambda row: -abs(row.differences[metric].value or 0))
    return Comparison(
        **bench.basis([base], knobs),
        verdict=base.verdict,
        figures=figures_in(base),
        metric=metric,
        ranked=True,
        variants=tuple(rows),
        effective_levels=effective_levels(bench, base, chosen),
    )


def _row(name: str, shown: Sample, having: Sample, lacking: Sample) -> Variant:
    differences = {each: having.minus(lacking, each) for each in shown.metrics}
    return Variant(name, shown.verdict, figures_in(shown), differences, cast_of(shown.job.setup))
