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
from affray.lab.batch.samples import Sample
from affray.lab.batch.scouting import Budget, IsClear, grow_each, has_a_verdict, is_large_or_nothing, scale_of
from affray.lab.batch.simulation import warnings_before_play
from affray.lab.parallel.jobs import Job, job_for, team_named
from affray.lab.studies.levels import EffectiveLevel, effective_levels, toll_metric
from affray.lab.studies.playtest import Estimates, Playtest, Study, estimates_in, playtest_of
from affray.lab.studies.variables import Variable, monsters, stat_in_words, stats_of
from affray.lab.studies.variants import altered, read_variant, specials_of
from affray.scenarios.loading import Scenario, Source, changed

USUAL_FIGHTS = 4_000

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
    fights: int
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
    fights: int | None = None,
    *,
    metrics: str | Sequence[str] = (),
    monster: str | None = None,
    **playing: Unpack[Playing],
) -> Comparison:
    """Play variants on the same dice. With none, rank a monster's stats and special moves.

    Unless `fights` is given, a variant whose answer is clear gets fewer.
    """
    named = variants if isinstance(variants, Mapping) else {each: each for each in listed(variants)}
    if named and monster is not None:
        raise AffrayError("--monster says whose stats to rank when there are no variants. Give one or the other.")
    if not all(isinstance(each, str | Scenario) for each in named.values()):
        raise AffrayError("a variant is a string of changes, or a scenario from `affray.load`.")
    budget = Budget.of(fights, USUAL_FIGHTS)
    with playtest_of(scenario, budget.most, **playing) as playtest:
        study = partial(_compare_variants, playtest, named) if named else partial(_rank_features, playtest, monster)
        return budget.sharpen(partial(study, listed(metrics)), playtest.runner)


def _compare_variants(
    playtest: Playtest, variants: Mapping[str, str | Scenario], asked: Sequence[str], budget: Budget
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
    # Most fights are won in either edition, so it is their cost that tells.
    metric = "cost" if converted and not asked else metrics[0]
    playtest.runner.expect((1 + len(samples)) * (budget.scouts + budget.most))
    scouts, *others = budget.scout([base, *samples.values()], playtest.runner)
    leading = playtest.proper_names(asked) or [metric, *([] if _is_telling(scouts, metric) else ["cost"])]
    sizes = [budget.enough(has_a_verdict(each), _differs_clearly(each, scouts, leading)) for each in others]
    sizes.append(max(budget.enough(has_a_verdict(scouts)), *sizes))
    playtest.runner.expect(sum(sizes))
    grow_each([*samples.values(), base], sizes, playtest.runner)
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
    return Comparison(
        **basis, verdict=base.verdict, figures=estimates_in(base), metric=metric, ranked=False, variants=rows
    )


def _is_telling(sample: Sample, win_rate: str) -> bool:
    return _TELLING_WIN_RATE[0] <= (sample.estimate(win_rate).value or 0) <= _TELLING_WIN_RATE[1]


def _differs_clearly(scouts: Sample, base: Sample, metrics: Sequence[str]) -> IsClear:
    return lambda shrink: all(
        is_large_or_nothing(scouts.minus(base, each), scale_of(base, each))(shrink) for each in metrics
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


def _rank_features(playtest: Playtest, monster: str | None, asked: Sequence[str], budget: Budget) -> Comparison:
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
    samples = [*added.values(), *removed.values()]
    scouts, *others = budget.scout([base, *samples], playtest.runner)
    levels = effective_levels(playtest, base, scouts, chosen, budget)
    is_by_toll = not asked and not _is_telling(scouts if budget.scouts else base, metrics[0])
    metric = toll_metric(playtest) if is_by_toll else metrics[0]
    sizes = [budget.enough(_differs_clearly(each, scouts, playtest.proper_names(asked) or [metric])) for each in others]
    grow_each([*samples, base], [*sizes, max(sizes, default=0)], playtest.runner)

    rows = [_row(name, sample, sample, base, metrics) for name, sample in added.items()]
    rows += [_row(name, sample, base, sample, metrics) for name, sample in removed.items()]
    rows.sort(key=lambda row: -abs(row.differences[metric].value or 0))
    return Comparison(
        **playtest.basis([base], variables, asked),
        verdict=base.verdict,
        figures=estimates_in(base),
        metric=metric,
        ranked=True,
        variants=tuple(rows),
        effective_levels=levels,
    )


def _row(
    name: str, shown: Sample, having: Sample, lacking: Sample, metrics: Sequence[str], rules: str | UnsetType = UNSET
) -> Variant:
    differences = {each: having.minus(lacking, each) for each in metrics}
    return Variant(name, shown.verdict, estimates_in(shown), differences, cast_of(shown.job.setup), shown.fights, rules)
