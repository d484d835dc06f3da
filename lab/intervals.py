"""Estimates with their 95% intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> Interval:
    """Wilson's score interval, which stays honest at 0% and 100%."""
    centre = successes + _Z**2 / 2
    margin = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = (centre - margin) / (trials + _Z**2), (centre + margin) / (trials + _Z**2)
    return 0.0 if successes == 0 else low, 1.0 if successes == trials else high


def mean_with_interval(histogram: Mapping[int, int]) -> tuple[float, Interval | None]:
    """One value alone has no interval."""
    count = sum(histogram.values())
    total = sum(value * times for value, times in histogram.items())
    mean = total / count
    if count == 1:
        return mean, None
    squares = sum(value * value * times for value, times in histogram.items())
    margin = _Z * sqrt((count * squares - total * total) / (count * count * (count - 1)))
    return mean, (mean - margin, mean + margin)


def percentile(histogram: Mapping[int, int], percent: int) -> int:
    """The least value that at least this share of the values do not exceed."""
    needed = percent * sum(histogram.values())
    seen = 0
    for value in sorted(histogram):
        seen += histogram[value]
        if 100 * seen >= needed:
            return value
    raise ValueError("an empty histogram has no percentiles")
