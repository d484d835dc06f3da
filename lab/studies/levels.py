"""A monster's effective level: that of the plain creature which takes the same toll of the same party."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil, floor
from typing import Unpack

from affray.engine.specs.values import Frozen
from affray.lab.arguments import Playing
from affray.lab.batch.result import Verdict
from affray.lab.batch.samples import Sample, grow
from affray.lab.batch.scouting import Budget, IsClear, foreseen, has_a_verdict, is_within
from affray.lab.parallel.jobs import team_named
from affray.lab.stats.intervals import Estimate, Interval
from affray.lab.studies.member_numbers import MemberNumbers
from affray.lab.studies.playtest import Estimates, Playtest, Study, estimates_in, playtest_of
from affray.lab.studies.variables import monsters
from affray.lab.studies.variants import altered, plain_creature
from affray.scenarios.loading import Scenario, Source

USUAL_FIGHTS = 4_000

_LEVELS = range(1, 21)
_GLANCE = 200
# Tolls that differ by less cannot tell levels apart.
_FLAT = 0.005
# Between levels whose tolls differ by less, a fraction of a level would mean nothing at the table.
_FAINT = 0.03
_CLOSE_ENOUGH = 0.1  # of a level


class Rung(Frozen, frozen=True):
    level: int
    verdict: Verdict
    figures: Estimates


class EffectiveLevel(Frozen, frozen=True):
    monster: str
    written: int
    level: int  # the nearest
    exact: float  # between the two plain levels on each side of it
    exact_ci: Interval
    bound: str | None  # "at least" or "at most", where the party cannot tell further levels apart
    plain: tuple[Rung, ...]
    is_rough: bool  # the toll changes too little here for more than a whole level
    fights: int  # for each plain level


class Levels(Study, frozen=True, kw_only=True):
    verdict: Verdict
    figures: Estimates
    monsters: tuple[EffectiveLevel, ...]


def toll_metric(playtest: Playtest) -> str:
    return f"{team_named(playtest.job.setup, None)}.toll"


def effective_level(
    scenario: Scenario | Source, fights: int | None = None, *, monster: str | None = None, **playing: Unpack[Playing]
) -> Levels:
    """For each monster, the level of the plain creature that is as dangerous to the same party."""
    budget = Budget.of(fights, USUAL_FIGHTS)
    with playtest_of(scenario, budget.most, **playing) as playtest:
        return budget.sharpen(partial(_levels, playtest, monster), playtest.runner)


def _levels(playtest: Playtest, monster: str | None, budget: Budget) -> Levels:
    chosen = monsters(playtest.scenario, monster)
    real = Sample(playtest.job, playtest.metrics([toll_metric(playtest)]))
    (scouts,) = budget.scout([real], playtest.runner)
    found = effective_levels(playtest, real, scouts, chosen, budget)
    return Levels(**playtest.basis([real]), verdict=real.verdict, figures=estimates_in(real), monsters=found)


def effective_levels(
    playtest: Playtest, real: Sample, scouts: Sample, chosen: Sequence[MemberNumbers], budget: Budget
) -> tuple[EffectiveLevel, ...]:
    """`real` is the fight as written, which is played as far as these need."""

    def fights_for(monster: MemberNumbers) -> int:
        if not budget.scouts:
            return budget.most
        return budget.enough(*_tests_of(_Ladder(playtest, scouts, monster, budget.scouts).find()))

    sizes = [(each, fights_for(each)) for each in {(m.team, m.group): m for m in chosen}.values()]
    grow([real], max(budget.enough(has_a_verdict(scouts)), *(fights for _, fights in sizes)), playtest.runner)
    return tuple(_Ladder(playtest, real, each, fights).find() for each, fights in sizes)


def _tests_of(scouted: EffectiveLevel) -> list[IsClear]:
    if scouted.bound is not None:
        return []
    exact = Estimate(scouted.exact, scouted.exact_ci)
    if scouted.is_rough:
        return [lambda _: scouted.exact_ci[1] - scouted.exact_ci[0] <= 1]
    return [
        is_within(exact, _CLOSE_ENOUGH),
        lambda shrink: all(abs(end - scouted.level) < 0.5 for end in foreseen(exact, shrink)),
    ]


class _Ladder:
    def __init__(self, playtest: Playtest, real: Sample, monster: MemberNumbers, fights: int) -> None:
        self.playtest, self.real, self.monster, self.toll = playtest, real, monster, toll_metric(playtest)
        self.fights = fights
        self.samples: dict[int, Sample] = {}

    def plain(self, level: int, fights: int) -> Sample:
        if level not in self.samples:
            job, monster = self.playtest.job, self.monster
            setup = altered(job.setup, monster.team, monster.group, partial(plain_creature, level))
            self.samples[level] = Sample(replace(job, setup=setup), self.real.metrics, self.real.first)
        grow([self.samples[level]], fights, self.playtest.runner)
        return self.samples[level]

    def excess(self, level: int) -> Estimate:
        """How much more the monster takes than a plain creature of this level, on the same dice."""
        return self.real.minus(self.plain(level, self.fights), self.toll)

    def crossing(self, start: int, end: int | None) -> float:
        """The level at which the excess, or one `end` of its interval, comes to nothing."""

        def above(level: int) -> float:
            found = self.excess(level)
            return found.ci[end] if end is not None and found.ci else found.value or 0.0

        high = start
        while high < _LEVELS[-1] and above(high) > 0 and self.toll_of(high) < 1 - _FLAT:
            high += 1
        while high > _LEVELS[0] and above(high - 1) <= 0:
            high -= 1
        if high == _LEVELS[0] or above(high) >= 0:
            return float(high)
        return high - 1 + above(high - 1) / (above(high - 1) - above(high))

    def toll_of(self, level: int, fights: int | None = None) -> float:
        return self.plain(level, fights or self.fights).estimate(self.toll).value or 0.0

    def find(self) -> EffectiveLevel:
        toll, glance = self.real.estimate(self.toll).value or 0.0, min(_GLANCE, self.fights)
        wanted = min(max(toll, _FLAT), 1 - _FLAT)
        start = _LEVELS[min(len(_LEVELS) - 1, bisect_left(_LEVELS, wanted, key=lambda n: self.toll_of(n, glance)))]
        if toll == wanted:
            exact, low, high = (self.crossing(start, end) for end in (None, 0, 1))
            bound = "at most" if exact == _LEVELS[0] and self.toll_of(1) > toll else None
            bound = "at least" if exact == _LEVELS[-1] else bound
        else:
            # The party always loses, or is never scratched: so it is with every level past some point.
            bound = "at least" if toll > wanted else "at most"
            exact = low = high = float(start if toll > wanted else max(_LEVELS[0], start - 1))
        nearest = int(exact + 0.5)
        below = min(int(exact), _LEVELS[-2])
        is_rough = bound is None and self.toll_of(below + 1) - self.toll_of(below) < _FAINT
        if is_rough:
            exact, low, high = float(nearest), float(floor(low)), float(ceil(high))
        shown = {n: self.plain(n, self.fights) for n in _LEVELS if abs(n - exact) <= 1}
        return EffectiveLevel(
            self.monster.group,
            getattr(self.monster.entry, "level", 0),
            nearest,
            exact,
            (min(low, exact), max(high, exact)),
            bound,
            tuple(Rung(level, sample.verdict, estimates_in(sample)) for level, sample in shown.items()),
            is_rough,
            self.fights,
        )
