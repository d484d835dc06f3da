"""Fights played for the sake of some metrics, which are kept fight by fight so that samples can be paired."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from operator import sub

from affray.lab.batch.metric_lookup import VERDICT, Metric, find_metrics
from affray.lab.batch.result import Verdict, dangers, judge
from affray.lab.parallel.jobs import Job
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import (
    Estimate,
    difference_of_rates,
    mean_with_interval,
    percentile_with_interval,
    rate,
    unpaired_difference,
)
from affray.lab.stats.totals import Totals
from affray.lab.stats.verdict import severity

MOST_PAIRED = 10_000_000  # every fight's figures are held in memory


class Sample:
    def __init__(self, job: Job, metrics: Iterable[str], first: int = 0) -> None:
        """It will hold the fights numbered from `first`."""
        self.metrics = find_metrics(job.arena, metrics)
        probes = [probe for each in self.metrics.values() for probe in (each.probe, each.among) if probe]
        self.arena = job.arena
        self.job = replace(job, probes=tuple(dict.fromkeys(probes)))
        self.first = first
        self.totals = Totals()
        self.series = {probe: array("q") for probe in self.job.probes}
        self._estimates: dict[str, Estimate] = {}

    @property
    def fights(self) -> int:
        return self.totals.fights

    @property
    def verdict(self) -> Verdict:
        return judge(self.arena, self.totals)

    def add(self, totals: Totals, series: Sequence[Sequence[int]]) -> None:
        self.totals = self.totals.then(totals)
        self._estimates.clear()
        for kept, more in zip(self.series.values(), series, strict=True):
            kept.extend(more)

    def values(self, name: str) -> Sequence[int]:
        metric = self.metrics[name]
        assert metric.probe is not None
        values = self.series[metric.probe]
        return values if metric.among is None else list(compress(values, self.series[metric.among]))

    def estimate(self, name: str) -> Estimate:
        if name not in self._estimates:
            self._estimates[name] = self._measured(name)
        return self._estimates[name]

    def _measured(self, name: str) -> Estimate:
        if name == VERDICT:
            found, *extremes = map(severity, dangers(self.arena, self.totals))
            return Estimate(found, (min(found, *extremes), max(found, *extremes)))
        metric, histogram = self.metrics[name], Counter(self.values(name))
        if metric.kind == "rate":
            return rate(histogram[1], self.fights)
        if metric.percent is not None:
            return percentile_with_interval(histogram, metric.percent)
        return _mean(histogram, metric)

    def minus(self, other: "Sample", name: str) -> Estimate:
        """Fight by fight wherever that has a meaning, so that the luck which the two share cancels out.

        Only the fights that both have played are paired.
        """
        mine, theirs = self.metrics[name], other.metrics[name]
        if mine.among is not None or mine.percent is not None:
            return unpaired_difference(self.estimate(name), other.estimate(name))
        if mine.kind == "rate":
            gaps = Counter(map(sub, self.values(name), other.values(name)))
            return difference_of_rates(gaps[1], gaps[-1], gaps.total())
        # The two may be shares of different wholes.
        pairs = zip(self.values(name), other.values(name), strict=False)
        mean, interval = mean_with_interval(Counter(a * theirs.whole - b * mine.whole for a, b in pairs))
        return Estimate(mean, interval).divided(mine.whole * theirs.whole)


def _mean(histogram: Counter[int], metric: Metric) -> Estimate:
    if not histogram:
        return Estimate(None, None)
    mean = Estimate(*mean_with_interval(histogram)).divided(metric.whole)
    most = 1.0 if metric.kind == "share" else float("inf")
    return Estimate(mean.value, mean.ci and (max(0.0, mean.ci[0]), min(most, mean.ci[1])))


def grow(samples: Iterable[Sample], fights: int, runner: Runner) -> None:
    """Plays on until each has at least so many fights."""
    short = [each for each in samples if each.fights < fights]
    for place, (totals, series, _) in runner.play(
        [(each.job, each.first + each.fights, each.first + fights) for each in short]
    ):
        short[place].add(totals, series)
