"""Variants side by side on the same dice, with the interval of each difference."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Unpack

from msgspec import UNSET, UnsetType

from affray.engine.base.errors import AffrayError
from affray.engine.specs.members import Npc
from affray.engine.specs.values import Frozen
from affray.lab.arguments import Playing, listed
from affray.lab.batch.assumptions import assumptions
from affray.lab.batch.cast import Cast, cast_of, has_wounds
from affray.lab.batch.metric_lookup import headline_metrics, quiet_metrics
from affray.lab.batch.result import Verdict
from affray.lab.batch.samples import Sample, grow
from affray.lab.batch.simulation import warnings_before_play
from affray.lab.parallel.jobs import Job, job_for, team_named
from affray.lab.studies.levels import EffectiveLevel, effective_levels, toll_metric
from affray.lab.studies.playtest import Estimates, Playtest, Study, estimates_in, playtest_of
from affray.lab.studies.variables import Variable, monsters, stat_in_words, stats_of
from affray.lab.studies.variants import altered, read_variant, specials_of
from affray.scenarios.loading import Scenario, Source, changed

_TELLING_WIN_RATE = (0.1, 0.9)
_POOLS = "pools are also a PC's health, while under cypher-2026 they mostly pay for Effort, abilities and rallying"
_BLOWS = "a PC loses what gets past its Armor, while under cypher-2026 its wounds count as 3, 6 and 10 points"
# The metrics that do not mean the same in both editions, by how their names end.
_OF_TWO_MEANINGS = {
    **dict.fromkeys(("pools_left", "pools_left_in_wins"), _POOLS),
    **dict.fromkeys(("damage_dealt", "damage_taken"), _BLOWS),
    "toll": "it is a share of the pools, while under cypher-2026 it is one of the pools and the room for wounds",
}


class Variant(Frozen, frozen=True):
    name: str
    verdict: Verdict  # with the change, or for a special move without it
    figures: Estimates
    differences: Estimates  # what the change, or the special move, adds
    cast: Cast
    rules: str | UnsetType = UNSET  # if it is of the other edition than the scenario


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
    jobs, warnings = {}, []
    for name, variant in variants.items():
        with _blaming(name):
            scenario, job = _variant(playtest, variant)
        jobs[name] = job
        warnings += [each for each in scenario.warnings if each not in playtest.scenario.warnings]
        if (job.setup, job.custom) == (playtest.job.setup, playtest.job.custom):
            warnings.append(f"The variant {name!r} changes nothing.")
    converted = [name for name, job in jobs.items() if has_wounds(job.setup) != has_wounds(playtest.job.setup)]
    if converted:
        metrics = _in_both_editions(playtest, asked)
        warnings += _of_two_meanings(metrics)
        warnings += [f"In {name!r}: {each}" for name in converted for each in _new_warnings(jobs[name], playtest.job)]

    def sample_of(job: Job) -> Sample:
        own = [*headline_metrics(job.arena), *quiet_metrics(job.arena)] if converted else []
        return Sample(job, dict.fromkeys([*metrics, *own]))

    base, samples = sample_of(playtest.job), {}
    for name, job in jobs.items():
        with _blaming(name):
            samples[name] = sample_of(job)
    playtest.runner.expect((1 + len(samples)) * fights)
    grow([base, *samples.values()], fights, playtest.runner)
    basis = playtest.basis([base, *samples.values()], asked=asked)
    if converted:
        basis["metrics"] = {name: base.metrics[name].kind for name in metrics}
    basis["warnings"] += tuple(dict.fromkeys(warnings))
    basis["assumptions"] += tuple(
        f"In {name!r}: {each}"
        for name, sample in samples.items()
        for each in assumptions(sample.job.setup, sample.job.custom)
        if each not in basis["assumptions"]
    )
    rows = tuple(
        _row(name, sample, sample, base, metrics, sample.job.setup.rules if name in converted else UNSET)
        for name, sample in samples.items()
    )
    # Most fights are won in either edition, so it is their cost that tells.
    metric = "cost" if converted and not asked else metrics[0]
    return Comparison(
        **basis, verdict=base.verdict, figures=estimates_in(base), metric=metric, ranked=False, variants=rows
    )


@contextmanager
def _blaming(variant: str) -> Iterator[None]:
    try:
        yield
    except AffrayError as error:
        raise type(error)(f"in the variant {variant!r}: {error}") from None


def _in_both_editions(playtest: Playtest, asked: Sequence[str]) -> list[str]:
    """The metrics that were asked for, and those which mean the same with wounds as with a damage track."""
    team = team_named(playtest.job.setup, None)
    rates = (f"{team}.{each}" for each in ("win_rate", "down_rate", "death_rate"))
    return list(dict.fromkeys([*playtest.proper_names(asked), *rates, "cost", "rounds.mean"]))


def _of_two_meanings(metrics: Sequence[str]) -> Iterator[str]:
    for name in metrics:
        if reason := _OF_TWO_MEANINGS.get(name.rpartition(".")[2]):
            yield f"{name} does not mean the same in both editions. In the earlier one {reason}."


def _new_warnings(job: Job, written: Job) -> list[str]:
    known = warnings_before_play(written)
    return [each for each in warnings_before_play(job) if each not in known]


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
            if variable.one_more() == variable.written:
                continue
            try:
                job = playtest.job_with(variable.assignments(variable.one_more()))
            except AffrayError:
                continue  # it is at its limit
            more = "one more of them" if stat == "count" else f"+1 {stat_in_words(stat)}"
            added[f"{each.group}: {'wounds one severity worse' if variable.is_wound else more}"] = Sample(job, metrics)
            variables.append(variable)
        (team,) = (team for team in playtest.job.setup.teams if team.name == each.team)
        npc = next(member for member in team.members if member.group == each.group and isinstance(member, Npc))
        for name, without in specials_of(npc).items():
            setup = altered(playtest.job.setup, each.team, each.group, without)
            removed[f"{each.group}: {name}"] = Sample(replace(playtest.job, setup=setup), metrics)
    grow([base, *added.values(), *removed.values()], fights, playtest.runner)

    rows = [_row(name, sample, sample, base, metrics) for name, sample in added.items()]
    rows += [_row(name, sample, base, sample, metrics) for name, sample in removed.items()]
    metric = metrics[0]
    if not asked and not _TELLING_WIN_RATE[0] <= (base.estimate(metric).value or 0) <= _TELLING_WIN_RATE[1]:
        metric = toll_metric(playtest)
    rows.sort(key=lambda row: -abs(row.differences[metric].value or 0))
    return Comparison(
        **playtest.basis([base], variables, asked),
        verdict=base.verdict,
        figures=estimates_in(base),
        metric=metric,
        ranked=True,
        variants=tuple(rows),
        effective_levels=effective_levels(playtest, base, chosen),
    )


def _row(
    name: str, shown: Sample, having: Sample, lacking: Sample, metrics: Sequence[str], rules: str | UnsetType = UNSET
) -> Variant:
    differences = {each: having.minus(lacking, each) for each in metrics}
    return Variant(name, shown.verdict, estimates_in(shown), differences, cast_of(shown.job.setup), rules)
