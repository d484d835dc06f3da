"""Estimates with their 95% intervals."""

from collections.abc import Mapping
from math import ceil, floor, hypot, sqrt
from statistics import NormalDist

from affray.engine.specs.values import Frozen

Interval = tuple[float, float]

Z = NormalDist().inv_cdf(0.975)
# The Poisson means under which at least 1, 2 and 3 events come 5% of the time.
_RAREST = {1: 0.051293, 2: 0.355362, 3: 0.817691}


class Estimate(Frozen, frozen=True):
    value: float | None  # None when no fight had any bearing on it
    ci: Interval | None

    def divided(self, by: float) -> "Estimate":
        return Estimate(self.value and self.value / by, self.ci and (self.ci[0] / by, self.ci[1] / by))


def wilson(successes: int, trials: int) -> Interval:
    """Wilson's score interval, which stays honest at 0% and 100%."""
    centre = successes + Z**2 / 2
    margin = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = (centre - margin) / (trials + Z**2), (centre + margin) / (trials + Z**2)
    return 0.0 if successes == 0 else low, 1.0 if successes == trials else high


def rate_interval(successes: int, trials: int) -> Interval:
    """Wilson's, widened for the rarest events (Brown, Cai and DasGupta, 2001): alone it covers some only 84%."""
    low, high = wilson(successes, trials)
    low = min(low, _RAREST.get(successes, trials) / trials)
    return low, max(high, 1 - _RAREST.get(trials - successes, trials) / trials)


def rate(successes: int, trials: int) -> Estimate:
    return Estimate(successes / trials, rate_interval(successes, trials)) if trials else Estimate(None, None)


def difference_of_rates(gained: int, lost: int, pairs: int) -> Estimate:
    """From the pairs that differ, by Bonett and Price (2012), which stays honest when none does."""
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    margin = Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return Estimate((gained - lost) / pairs, (max(-1.0, up - down - margin), min(1.0, up - down + margin)))


def unpaired_difference(one: Estimate, other: Estimate) -> Estimate:
    if one.value is None or other.value is None:
        return Estimate(None, None)
    gap = one.value - other.value
    if one.ci is None or other.ci is None:
        return Estimate(gap, None)
    below = hypot(one.value - one.ci[0], other.ci[1] - other.value)
    return Estimate(gap, (gap - below, gap + hypot(one.ci[1] - one.value, other.value - other.ci[0])))


def mean_with_interval(histogram: Mapping[int, int]) -> tuple[float, Interval | None]:
    """One value alone has no interval."""
    count = sum(histogram.values())
    total = sum(value * times for value, times in histogram.items())
    return total / count, interval_of_sums(
        count, total, sum(value * value * times for value, times in histogram.items())
    )


def interval_of_sums(count: int, total: int, squares: int) -> Interval | None:
    """Of a mean, from the sum of the values and that of their squares."""
    if count == 1:
        return None
    margin = Z * sqrt((count * squares - total * total) / (count * count * (count - 1)))
    return total / count - margin, total / count + margin


def percentile_with_interval(histogram: Mapping[int, int], percent: int) -> Estimate:
    """Between the order statistics that the binomial law allows."""
    count = sum(histogram.values())
    margin = Z * sqrt(percent * (100 - percent) / count)
    low, high = floor(count * (percent - margin) / 100), ceil(count * (percent + margin) / 100) + 1
    ends = [percentile(histogram, min(100, 100 * (rank - 0.5) / count)) for rank in (low, high)]
    return Estimate(percentile(histogram, percent), (ends[0], ends[1]))


def percentile(histogram: Mapping[int, int], percent: float) -> int:
    """The least value that at least this share of the values do not exceed."""
    needed = percent * sum(histogram.values())
    seen = 0
    for value in sorted(histogram):
        seen += histogram[value]
        if 100 * seen >= needed:
            return value
    raise ValueError("an empty histogram has no percentiles")
