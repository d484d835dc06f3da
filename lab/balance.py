"""The number to write down: searched for on one set of dice, and confirmed on another."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import Any, Literal

from affray.engine.setup import Frozen
from affray.lab import diagnostics
from affray.lab.bench import Bench, Cell, Study, cell_fields
from affray.lab.intervals import Estimate, Interval
from affray.lab.knobs import Knob, figures_at, monsters, read_knobs, usual_knobs
from affray.lab.metrics import VERDICT
from affray.lab.samples import Sample, grow
from affray.lab.search import TELLING_FIGHTS, Point, Search, change_of
from affray.lab.targets import Target, gap, passes_between, read_targets

Status = Literal["met", "between", "out of reach"]

# The search's fights are numbered from here, so those from 0 are fresh, and are the ones that `sim` plays.
_SEARCH_FIGHTS = 1 << 40
_MOST_TRIES = 3
_MOST_GROWTH = 10  # of a number of fights that is too small to tell
_GLANCE = 2_000  # fights for the scenario as written


class Trial(Cell, frozen=True, kw_only=True):
    meets: bool  # every target, as measured
    clearly: bool  # and no interval reaches past a limit


class Outcome(Frozen, frozen=True):
    target: str
    metric: str  # for a verdict, the risk
    allowed: tuple[float, float | None] | None  # None for a verdict
    achieved: float | None
    achieved_ci: Interval | None
    met: bool
    clearly: bool


class Offer(Frozen, frozen=True):
    change: str
    status: Status
    best: Trial


class Balance(Study, frozen=True, kw_only=True):
    status: Status
    value: int | tuple[int, ...] | None  # one for each field; None when nothing need change
    achieved: float | None  # of the first target
    achieved_ci: Interval | None
    targets: tuple[Outcome, ...]
    best: Trial
    neighbours: tuple[Trial, ...]
    between: Trial | None  # the neighbour on the far side of the target
    as_written: Trial
    written: dict[str, int | None]  # each field's own value
    ranges: dict[str, tuple[int, int]]
    remarks: tuple[str, ...]  # about the best values, such as what followed a level
    offers: tuple[Offer, ...]  # with no field named: the smallest changes first
    searched: tuple[Cell, ...]  # the rough figures that the search went by
    fights_in_all: int


class _Balancing:
    def __init__(self, bench: Bench, targets: Sequence[str], fights: int) -> None:
        self.bench, self.fights = bench, fights
        self.most = max(fights, min(TELLING_FIGHTS, _MOST_GROWTH * fights))
        self.targets = read_targets(bench.job.arena, targets)
        self.metrics = [*bench.metrics(each.metric for each in self.targets), VERDICT]
        self.written = Sample(bench.job, self.metrics)

    def sample(self, knobs: Sequence[Knob], point: Point, first: int = 0) -> Sample:
        return Sample(self.bench.job_with(figures_at(knobs, _values(knobs, point))), self.metrics, first)

    def estimates(self, sample: Sample) -> list[Estimate]:
        return [sample.estimate(each.metric) for each in self.targets]

    def confirm(self, sample: Sample) -> None:
        """A small number of fights is raised for as long as it leaves a target in doubt."""
        grow([sample], self.fights, self.bench.runner)
        while sample.fights < self.most and any(map(Target.is_in_doubt, self.targets, self.estimates(sample))):
            grow([sample], min(self.most, 2 * sample.fights), self.bench.runner)

    def trial(self, sample: Sample, knobs: Sequence[Knob], point: Point) -> Trial:
        found = [(each, sample.estimate(each.metric)) for each in self.targets]
        return Trial(
            **cell_fields(sample, knobs, _values(knobs, point)),
            meets=all(target.is_met(figure) for target, figure in found),
            clearly=all(target.is_clearly_met(figure) for target, figure in found),
        )

    def solve(self, knobs: Sequence[Knob]) -> "_Solution":
        sample_at = partial(self.sample, knobs, first=_SEARCH_FIGHTS)
        search = Search(knobs, self.targets, sample_at, self.fights, self.most, self.bench.runner)
        best = search.best()
        diagnostics.note("searched", fields=[knob.name for knob in knobs], points=len(search.samples))
        searched = [Cell(**cell_fields(search.samples[at], knobs, _values(knobs, at))) for at in sorted(search.samples)]
        solutions = []
        # Where many values give the same fight, luck may lead the search to one that is far from the edge.
        for point in list(dict.fromkeys((best, *search.edges())))[:_MOST_TRIES]:
            solutions.append(solution := _Solution(self, knobs, point, searched))
            if not solution.best.meets:
                solution.look_around()
            if solution.status != "out of reach":
                break
        else:
            solution = solutions[0]
        is_settled = solution.best.meets or (solution.between and all(each.is_exact for each in self.targets))
        return solution if is_settled else self._closed_in(solution, search)

    def _closed_in(self, missed: "_Solution", search: Search) -> "_Solution":
        """The fresh dice did not bear the search out, so the way from there to the targets is halved on those."""
        knobs, here = missed.knobs, self.estimates(missed.sample)
        tried = {**search.samples, **missed.around}
        beyond = [at for at, each in tried.items() if passes_between(self.targets, here, self.estimates(each))]
        for point in sorted(set(beyond) - {missed.point}, key=lambda at: (dist(at, missed.point), at))[:_MOST_TRIES]:
            near, far = missed, _Solution(self, knobs, point, missed.searched)
            if not near.leads_to(far):
                continue
            while not far.best.meets and (at := _halfway(near.point, far.point)) not in (near.point, far.point):
                middle = _Solution(self, knobs, at, missed.searched)
                near, far = (near, middle) if near.leads_to(middle) else (middle, far)
            if far.best.meets:
                return far
            nearer = min(near, far, key=lambda each: each.miss)
            nearer.look_around()
            if nearer.between is not None:
                return nearer
        return missed


class _Solution:
    def __init__(self, work: _Balancing, knobs: Sequence[Knob], point: Point, searched: Sequence[Cell]) -> None:
        self.work, self.knobs, self.point, self.searched = work, knobs, point, searched
        self.sample = work.sample(knobs, point) if knobs else work.written
        work.confirm(self.sample)
        self.best = work.trial(self.sample, knobs, point)
        self.around: dict[Point, Sample] = {}
        self.neighbours: list[Trial] = []
        self.between: Trial | None = None

    def look_around(self) -> None:
        """Confirms the neighbours too."""
        work, knobs = self.work, self.knobs
        if self.around:
            return
        self.around = {at: work.sample(knobs, at) for at in _neighbours(knobs, self.point)}
        grow(self.around.values(), self.sample.fights, work.bench.runner)
        for at, sample in self.around.items():
            self.neighbours.append(trial := work.trial(sample, knobs, at))
            if not self.best.meets and self.between is None and self._passes_to(sample):
                self.between = trial

    def leads_to(self, other: "_Solution") -> bool:
        """Whether the targets are met there, or on the way."""
        return other.best.meets or self._passes_to(other.sample)

    def _passes_to(self, sample: Sample) -> bool:
        return passes_between(self.work.targets, self.work.estimates(self.sample), self.work.estimates(sample))

    @property
    def miss(self) -> float:
        found = zip(self.work.targets, (each.value or 0.0 for each in self.work.estimates(self.sample)), strict=True)
        return max(gap((value, value), target.allowed) / target.unit for target, value in found)

    @property
    def status(self) -> Status:
        return "met" if self.best.meets else "out of reach" if self.between is None else "between"

    @property
    def rank(self) -> tuple[int, bool, float]:
        change = sum(map(change_of, self.knobs, _values(self.knobs, self.point)))
        return ("met", "between", "out of reach").index(self.status), not self.best.clearly, change

    def outcomes(self) -> list[Outcome]:
        outcomes = []
        for target in self.work.targets:
            shown = "risk" if target.metric == VERDICT else target.metric
            found, (low, high) = self.sample.estimate(shown), target.allowed
            allowed = None if target.metric == VERDICT else (low, None if high == float("inf") else high)
            judged = self.sample.estimate(target.metric)
            met, clearly = target.is_met(judged), target.is_clearly_met(judged)
            outcomes.append(Outcome(target.text, shown, allowed, found.value, found.ci, met, clearly))
        return outcomes


def run_balance(bench: Bench, vary: Sequence[str], targets: Sequence[str], fights: int, monster: str | None) -> Balance:
    work = _Balancing(bench, targets, fights)
    offers: list[tuple[str, _Solution]] = []
    if vary:
        solution = work.solve(read_knobs(bench.scenario, vary))
    else:
        candidates = [(each.group, usual_knobs(bench.scenario, each)) for each in monsters(bench.scenario, monster)]
        solution = _Solution(work, (), (), ())
        if not solution.best.meets:
            offers = _offers(work, candidates)
            solution = offers[0][1] if offers else solution
    solution.look_around()
    grow([work.written], min(solution.sample.fights, _GLANCE), bench.runner)
    knobs, outcomes = solution.knobs, solution.outcomes()
    values = _values(knobs, solution.point)
    value: Any = None if not values else values[0] if len(values) == 1 else tuple(values)
    return Balance(
        **bench.basis([solution.sample], [*knobs, *(knob for _, each in offers for knob in each.knobs)]),
        status=solution.status,
        value=value,
        achieved=outcomes[0].achieved,
        achieved_ci=outcomes[0].achieved_ci,
        targets=tuple(outcomes),
        best=solution.best,
        neighbours=tuple(solution.neighbours),
        between=solution.between,
        as_written=work.trial(work.written, (), ()),
        written={knob.name: knob.written for knob in knobs},
        ranges={knob.name: (knob.values[0], knob.values[-1]) for knob in knobs},
        remarks=bench.remarks_on(figures_at(knobs, values)),
        offers=tuple(Offer(change, each.status, each.best) for change, each in offers),
        searched=tuple(solution.searched),
        fights_in_all=bench.runner.played,
    )


def _offers(work: _Balancing, candidates: Sequence[tuple[str, dict[str, Knob]]]) -> list[tuple[str, _Solution]]:
    """Each stat alone; and if none will do, a monster's health and damage together."""

    def offer(monster: str, knobs: dict[str, Knob]) -> tuple[str, _Solution]:
        solution = work.solve(list(knobs.values()))
        now = solution.best.values
        steps = (
            word if now[knob.name] == knob.written else f"{word} {knob.written} to {now[knob.name]}"
            for word, knob in knobs.items()
        )
        return f"{monster}: {', '.join(steps)}", solution

    offers = [offer(monster, {word: knob}) for monster, knobs in candidates for word, knob in knobs.items()]
    for monster, knobs in candidates:
        if {"health", "damage"} <= knobs.keys() and not any(each.best.meets for _, each in offers):
            offers.append(offer(monster, {word: knobs[word] for word in ("health", "damage")}))
    return sorted(offers, key=lambda each: each[1].rank)


def _values(knobs: Sequence[Knob], point: Point) -> list[int]:
    return [knob.values[place] for knob, place in zip(knobs, point, strict=True)]


def _halfway(one: Point, other: Point) -> Point:
    return tuple((a + b) // 2 for a, b in zip(one, other, strict=True))


def _neighbours(knobs: Sequence[Knob], point: Point) -> list[Point]:
    return [
        (*point[:axis], place, *point[axis + 1 :])
        for axis, knob in enumerate(knobs)
        for place in (point[axis] - 1, point[axis] + 1)
        if 0 <= place < len(knob.values)
    ]
