"""Finds the values that best meet some targets, spending fights only where they could change the answer.

The values form a grid, cut into boxes. A metric is taken to stay between its figures at a box's corners, so a box is
halved only if it could hold something better than the leader. Points get more fights only while error leaves them in
the race. docs/balancing.md says which point is best.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations, product
from math import inf, sqrt

from affray.lab.batch.samples import Sample, grow
from affray.lab.parallel.runner import Runner
from affray.lab.stats.intervals import Interval, Z
from affray.lab.studies.targets import Target, gap
from affray.lab.studies.variables import Variable
from affray.scenarios.schema.relevel import is_a_creatures_level

Point = tuple[int, ...]  # a place among each variable's values
Box = tuple[tuple[int, int], ...]

TELLING_FIGHTS = 400  # fewer seldom tell a verdict from the next
_FIRST_CUTS = (6, 3)  # with one variable, and with two
_BUDGET = (7, 20)  # in samples of the confirming size
_GROWTH = 3
_FIGURES_IN_A_LEVEL = 4  # attack, defense, damage and health
_BROKEN = 100.0  # breaking a limit is worse than any distance from an aim


@dataclass(frozen=True)
class _Aim:
    metric: str
    band: Interval
    bounds: Interval
    unit: float

    def miss(self, span: Interval) -> float:
        """The least that a figure within this span misses by."""
        return gap(span, self.band) / self.unit + _BROKEN * (gap(span, self.bounds) > 0)


def _aim(target: Target, precision: float, *, is_alone: bool, is_line: bool) -> _Aim:
    band, bounds = target.inside(1.5 * precision), target.allowed
    if target.is_exact:
        slack = 0.0 if is_line else precision * target.unit / 2
        band, bounds = (bounds[0] - slack, bounds[1] + slack), (-inf, inf)
    elif is_alone and is_line and len(target.limits) == 1 and target.metric != "verdict":
        bounds = target.inside(precision / 2)
        band = (bounds[target.allowed.index(target.limits[0])],) * 2
    return _Aim(target.metric, band, bounds, target.unit)


class Search:
    def __init__(
        self,
        variables: Sequence[Variable],
        targets: Sequence[Target],
        sample_at: Callable[[Point], Sample],
        fights: int,
        most: int,
        runner: Runner,
    ) -> None:
        """`fights` will confirm the answer, or where those leave doubt the `most`."""
        # A margin as wide as the error of a few fights would take the aim far past the target.
        precision = Z / (2 * sqrt(max(fights, TELLING_FIGHTS)))
        self._variables, self._sample_at, self._runner = variables, sample_at, runner
        self._aims = [
            _aim(each, precision, is_alone=len(targets) == 1, is_line=len(variables) == 1) for each in targets
        ]
        self._first, self._most = min(fights, max(100, fights // 40)), max(2 * fights, most)
        self._budget = _BUDGET[len(variables) - 1] * max(fights, 2_000)
        self._indifference = precision / 4
        self.samples: dict[Point, Sample] = {}
        cuts = [_cuts(variable, _FIRST_CUTS[len(variables) - 1]) for variable in variables]
        self._boxes: list[Box] = []
        self._open(list(product(*(list(pairwise(each)) or [(0, 0)] for each in cuts))))

    def leaders(self) -> Iterator[Point]:
        """The best point after each step. The last is the answer."""
        while True:
            leader = min(self.samples, key=lambda point: (self._miss([point]), self._distance([point])))
            yield leader
            if sum(each.fights for each in self.samples.values()) >= self._budget or not self._improve(leader):
                return

    def edges(self) -> list[Point]:
        """The points that seem to have the aim between them and a neighbour, the nearest to it first."""
        found = {
            point
            for point, other in permutations(self.samples, 2)
            if sum(abs(a - b) for a, b in zip(point, other, strict=True)) == 1 and self._miss([point, other]) == 0
        }
        return sorted(found, key=lambda point: (self._miss([point]), point))

    def _improve(self, leader: Point) -> bool:
        """Halves the likeliest box, or else plays more where error leaves most doubt. False when neither helps."""
        bar, held = self._miss([leader]), self.samples[leader]
        boxes = [box for box in self._boxes if self._could_beat(_corners(box), leader, bar, with_error=False)]
        if boxes:
            box = min(boxes, key=lambda box: (self._miss(_corners(box)), self._distance(_corners(box))))
            self._boxes.remove(box)
            self._open(_halves(box))
            return True
        groups = [*map(_corners, self._boxes), *([point] for point in self.samples if point != leader)]
        rivals = [
            group
            for group in groups
            if any(self._lags(point, held) for point in group if point != leader)
            and self._could_beat(group, leader, bar, with_error=True)
        ]
        if rivals:
            group = min(rivals, key=lambda group: (self._miss(group), self._distance(group)))
            doubted = min((self.samples[point] for point in group if point != leader), key=lambda each: each.fights)
        elif held.fights < self._most and any(
            self._could_beat(group, leader, self._worst_miss(leader), with_error=True) for group in groups
        ):
            doubted = held
        else:
            return False
        grow([doubted], min(self._most, _GROWTH * doubted.fights), self._runner)
        return True

    def _lags(self, point: Point, leader: Sample) -> bool:
        return self.samples[point].fights <= min(leader.fights, self._most - 1)

    def _open(self, boxes: Sequence[Box]) -> None:
        for point in (point for box in boxes for point in _corners(box)):
            if point not in self.samples:
                self.samples[point] = self._sample_at(point)
        grow(self.samples.values(), self._first, self._runner)
        self._boxes += [box for box in boxes if any(high - low > 1 for low, high in box)]

    def _could_beat(self, points: Sequence[Point], leader: Point, bar: float, *, with_error: bool) -> bool:
        miss = self._miss(points, with_error=with_error)
        if miss == 0 and self._distance(points) < self._distance([leader]):
            return True
        # Far from the aim, a small gain is not worth the fights.
        return miss + max(self._indifference, 0.05 * (miss % _BROKEN) * with_error) < bar

    def _miss(self, points: Sequence[Point], *, with_error: bool = False) -> float:
        """The least that anything among or between these points could miss by."""
        misses = []
        for aim in self._aims:
            figures = [figure for point in points for figure in self._span(point, aim, with_error=with_error)]
            misses.append(aim.miss((min(figures), max(figures))) if figures else 2 * _BROKEN)
        return max(misses)

    def _worst_miss(self, point: Point) -> float:
        ends = [aim.miss((end, end)) for aim in self._aims for end in self._span(point, aim, with_error=True)]
        return max([self._miss([point]), *ends])

    def _span(self, point: Point, aim: _Aim, *, with_error: bool) -> Sequence[float]:
        sample = self.samples[point]
        found = sample.estimate(aim.metric)
        if with_error and found.ci and sample.fights < self._most:
            return found.ci
        return () if found.value is None else (found.value,)

    def _distance(self, points: Sequence[Point]) -> float:
        """The least change from the scenario as written, among or between these points."""
        total = 0.0
        for variable, places in zip(self._variables, zip(*points, strict=True), strict=True):
            span = (variable.values[min(places)], variable.values[max(places)])
            total += change_of(variable, min(max(span[0], variable.written or 0), span[1]))
        return total


def change_of(variable: Variable, value: int) -> float:
    """As a share of what was written, so that unlike fields can be weighed."""
    weight = _FIGURES_IN_A_LEVEL if is_a_creatures_level(variable.name.split(".")) else 1
    return weight * abs(value - (variable.written or 0)) / max(3, abs(variable.written or 0))


def _cuts(variable: Variable, pieces: int) -> list[int]:
    last = len(variable.values) - 1
    written = [variable.values.index(variable.written)] if variable.written in variable.values else []
    return sorted({*(last * cut // pieces for cut in range(pieces + 1)), *written})


def _corners(box: Box) -> list[Point]:
    return list(dict.fromkeys(product(*box)))


def _halves(box: Box) -> list[Box]:
    axis = max(range(len(box)), key=lambda axis: box[axis][1] - box[axis][0])
    low, high = box[axis]
    return [(*box[:axis], half, *box[axis + 1 :]) for half in pairwise((low, (low + high) // 2, high))]
