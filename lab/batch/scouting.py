"""Spends fewer fights where the answer is clear.

A few scouting fights, on dice of their own, settle how many a variant gets. They are then thrown away. So no figure
that is reported had any say in when to stop, and each interval is an ordinary one, of a fixed number of fights.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import floor, inf, sqrt
from typing import Self, TypeVar

from affray.lab.batch.metric_lookup import VERDICT
from affray.lab.batch.samples import Sample, grow
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Estimate, Interval

FIRST_SCOUT = 1 << 40  # so the fights from 0 are fresh, and are the ones that `sim` plays

_LUCK = 0.35  # the share of the scouts' own error that is allowed for
_CLOSE_ENOUGH = 0.025
_NEGLIGIBLE = 0.015
_TIMES_ITS_ERROR = 3

# Whether the answer would be clear if its error were so many times that of the scouts.
IsClear = Callable[[float], bool]
_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Budget:
    most: int
    scouts: int = 0  # with none, everything gets the most

    @classmethod
    def of(cls, given: int | None, usual: int) -> Self:
        """A number that the user gives is played in full."""
        return cls(usual, max(usual // 20, min(200, usual // 10))) if given is None else cls(given)

    @property
    def sizes(self) -> list[int]:
        return [size for share in (8, 4, 2) if self.scouts and (size := self.most // share) > 2 * self.scouts]

    def scout(self, samples: Iterable[Sample], runner: Runner) -> list[Sample]:
        scouts = [Sample(each.job, each.metrics, FIRST_SCOUT) for each in samples]
        grow(scouts, self.scouts, runner)
        return scouts

    def enough(self, *tests: IsClear, scouts: int = 0) -> int:
        """The fewest fights that should pass all the tests."""
        shrinks = {size: sqrt((scouts or self.scouts) / size) for size in self.sizes}
        return next((size for size, shrink in shrinks.items() if all(test(shrink) for test in tests)), self.most)

    def sharpen(self, study: Callable[["Budget"], _Found], runner: Runner) -> _Found:
        """As the runner does, but the rough results cost little beside even the least that the study may play."""
        least = min(self.sizes, default=self.most)
        return runner.sharpen(lambda fights: study(self if fights == least else Budget(fights)), least)


def sizes_for(samples: Sequence[Sample], metrics: Sequence[str], budget: Budget, runner: Runner) -> list[int]:
    """For each, enough fights to give its verdict and to pin these metrics down."""
    if not budget.scouts:
        return [budget.most] * len(samples)
    return [
        budget.enough(has_a_verdict(each), *(is_known(each, metric) for metric in metrics))
        for each in budget.scout(samples, runner)
    ]


def grow_each(samples: Sequence[Sample], sizes: Sequence[int], runner: Runner) -> None:
    for size in sorted(set(sizes)):
        grow([each for each, own in zip(samples, sizes, strict=True) if own == size], size, runner)


def foreseen(found: Estimate, shrink: float) -> Interval:
    """Where its interval is likely to lie."""
    if found.value is None or found.ci is None:
        return -inf, inf
    low, high = (found.value + (end - found.value) * (shrink + _LUCK) for end in found.ci)
    return low, high


def has_a_verdict(scouts: Sample) -> IsClear:
    return lambda shrink: _on_one_rung(foreseen(scouts.estimate(VERDICT), shrink))


def _on_one_rung(severities: Interval) -> bool:
    low, high = severities
    return low > -1 and floor(low) == floor(high)


def is_within(found: Estimate, error: float) -> IsClear:
    if found.value is None or found.ci is None:
        return lambda _: False
    reach = max(found.value - found.ci[0], found.ci[1] - found.value)
    return lambda shrink: reach * shrink <= error


def is_known(scouts: Sample, metric: str) -> IsClear:
    return is_within(scouts.estimate(metric), _CLOSE_ENOUGH * scale_of(scouts, metric))


def stands_out(difference: Estimate, times_its_error: float = _TIMES_ITS_ERROR) -> IsClear:
    def is_clear(shrink: float) -> bool:
        low, high = foreseen(difference, shrink)
        return abs(difference.value or 0) > times_its_error * (high - low) / 2

    return is_clear


def is_large_or_nothing(difference: Estimate, scale: float = 1.0) -> IsClear:
    return lambda shrink: (
        stands_out(difference)(shrink) or max(map(abs, foreseen(difference, shrink))) <= _NEGLIGIBLE * scale
    )


def scale_of(scouts: Sample, metric: str) -> float:
    """The error of a plain number is judged as a share of that number."""
    return abs(scouts.estimate(metric).value or 0) if scouts.metrics[metric].kind == "number" else 1.0
