"""What a designer wants of a fight: `party.win_rate=0.8`, `risk<=5%`, `fair`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, nextafter, sqrt

from affray.engine.base.errors import AffrayError, suggest
from affray.engine.model.arena import Arena
from affray.lab.batch.metric_lookup import VERDICT, find_metrics
from affray.lab.stats.intervals import Estimate, Interval
from affray.lab.stats.verdict import LADDER, STALEMATE

_NUMBER = r"([0-9]{1,9}(?:\.[0-9]{1,20})?|\.[0-9]{1,20}) *(%?)"
_TARGET = re.compile(rf"(.+?) *(>=|<=|==|=|>|<) *{_NUMBER}(?: *\.\. *{_NUMBER})?", re.DOTALL)
_FORMS = "Write METRIC=0.8, METRIC>=40%, METRIC<=0.05, METRIC=0.4..0.6, or a verdict such as fair."
_VERDICT_UNIT = 6.0
_DEADLY_UNIT = 1.3  # that rung spans 70 points of risk, where others span 8 or 20
_MOST_OF_A_RUNG = 0.25


@dataclass(frozen=True)
class Target:
    text: str
    metric: str
    allowed: Interval
    possible: Interval
    unit: float  # roughly, its sampling error over that of a rate of 50%
    is_whole: bool = False

    @property
    def is_exact(self) -> bool:
        return self.allowed[0] == self.allowed[1]

    @property
    def limits(self) -> list[float]:
        """The ends of what is allowed that a fight could go past."""
        low, high = self.allowed
        return [low] * (low > self.possible[0]) + [high] * (high < self.possible[1])

    def inside(self, margin: float) -> Interval:
        """What is allowed, less so many units at each limit. A narrow band shrinks to its middle."""
        low, high = self.allowed
        room = 0.0 if self.is_whole else margin * self.unit
        room = min(room, _MOST_OF_A_RUNG) if self.metric == VERDICT else room
        inner = (low + room * (low > self.possible[0]), high - room * (high < self.possible[1]))
        if inner[0] <= inner[1]:
            return inner
        middle = (low + high) / 2 if len(self.limits) == 2 else high if low in self.limits else low
        return middle, middle

    def is_met(self, found: Estimate) -> bool:
        """By the figure as measured. No sample gives an exact figure, so that need only lie within the interval."""
        if found.value is None:
            return False
        return gap(found.ci if found.ci and self.is_exact else (found.value, found.value), self.allowed) == 0

    def is_in_doubt(self, found: Estimate) -> bool:
        return found.ci is not None and gap(found.ci, self.allowed) == 0 and not self.is_clearly_met(found)

    def is_clearly_met(self, found: Estimate) -> bool:
        if found.ci is None or self.is_exact:
            return self.is_met(found)
        return self.allowed[0] <= found.ci[0] and found.ci[1] <= self.allowed[1]


def gap(one: Interval, other: Interval) -> float:
    return max(0.0, one[0] - other[1], other[0] - one[1])


def read_targets(arena: Arena, written: Sequence[str]) -> list[Target]:
    if not written:
        raise AffrayError(f"say what to aim for with --target. {_FORMS}")
    targets = [_target(arena, text.strip()) for text in written]
    if len(verdicts := {each.text for each in targets if each.metric == VERDICT}) > 1:
        raise AffrayError(f"a fight has one verdict, and cannot be {' and '.join(sorted(verdicts))}.")
    return targets


def _target(arena: Arena, text: str) -> Target:
    word = re.sub(r"^verdict *==? *", "", text.casefold())
    if word == STALEMATE:
        return Target(word, VERDICT, (-1.0, -0.5), (-1.0, 5.0), 1.0)
    if word in LADDER:
        place = LADDER.index(word)
        top, unit = (5.0, _DEADLY_UNIT) if word == LADDER[-1] else (nextafter(place + 1, 0), _VERDICT_UNIT)
        return Target(word, VERDICT, (place, top), (0, 5), unit)
    found = _TARGET.fullmatch(text)
    if found is None or found[1].casefold() == VERDICT or (found[5] and not found[2].startswith("=")):
        hint = f" {suggest(word, (*LADDER, STALEMATE))}" if word.isalpha() else ""
        raise AffrayError(f"--target {text}: this is not a target. {_FORMS} Put quotes around > and <.{hint}")
    (metric,) = find_metrics(arena, [found[1]]).values()
    is_share = metric.kind != "number"
    percent = found[4] or found[6]
    goals = [float(number) / (100 if percent else 1) for number in (found[3], found[5]) if number]
    if percent and not is_share:
        raise AffrayError(f"--target {text}: {metric.name} is a plain number, not a percentage.")
    if is_share and max(goals) > 1:
        raise AffrayError(f"--target {text}: {metric.name} runs from 0 to 1. Write a fraction (0.8) or a share (80%).")
    if goals[0] > goals[-1]:
        raise AffrayError(f"--target {text}: a range runs upward.")
    goal, most = goals[0], 1.0 if is_share else inf
    allowed = {
        ">=": (goal, most),
        ">": (nextafter(goal, inf), most),
        "<=": (0.0, goal),
        "<": (0.0, nextafter(goal, -inf)),
    }.get(found[2], (goal, goals[-1]))
    if allowed[0] > allowed[1]:
        raise AffrayError(f"--target {text}: no fight can meet this, since {metric.name} never goes so far.")
    unit = max(0.1, 2 * sqrt(goal * (1 - goal))) if is_share else max(1.0, goal)
    return Target(text, metric.name, allowed, (0.0, most), unit, metric.percent is not None)


def passes_between(targets: Sequence[Target], one: Sequence[Estimate], other: Sequence[Estimate]) -> bool:
    """Whether all are met at some point of the straight line from one set of figures to the other."""
    earliest, latest = 0.0, 1.0
    for target, start, end in zip(targets, (each.value for each in one), (each.value for each in other), strict=True):
        if start is None or end is None or (start == end and gap((start, end), target.allowed) > 0):
            return False
        # A stalemate is not on the ladder, so no rung lies on the way to one.
        if (
            target.metric == VERDICT
            and min(start, end) < 0 <= target.allowed[0]
            and max(start, end) // 1 != target.allowed[0]
        ):
            return False
        if start != end:
            enters, leaves = sorted((limit - start) / (end - start) for limit in target.allowed)
            earliest, latest = max(earliest, enters), min(latest, leaves)
    return earliest <= latest
