"""The number to write down: searched for on one set of dice, and confirmed on another."""

from collections.abc import Sequence
from math import sqrt
from typing import Any, Literal

from affray.engine.setup import Frozen
from affray.lab import diagnostics
from affray.lab.bench import Bench, Cell, Study, cell_fields
from affray.lab.intervals import Interval, Z
from affray.lab.knobs import Knob, figures_at, monsters, read_knobs, usual_knobs
from affray.lab.metrics import VERDICT
from affray.lab.samples import Sample, grow
from affray.lab.search import Point, Search, change_of
from affray.lab.targets import passes_between, read_targets

Status = Literal["met", "between", "out of reach"]

# The search's fights are numbered from here, so those from 0 are fresh, and are the ones that `sim` plays.
_SEARCH_FIGHTS = 1 << 40
_MOST_TRIES = 3
_GLANCE = 2_000  # fights for the scenario as written


class Trial(Cell, frozen=True, kw_only=True):
    meets: bool  # every target, as far as sampling error can tell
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
    offers: tuple[Offer, ...]  # with no field named: the smallest changes first
    searched: tuple[Cell, ...]  # the rough figures that the search went by
    fights_in_all: int


class _Balancing:
    def __init__(self, bench: Bench, targets: Sequence[str], fights: int) -> None:
        self.bench, self.fights = bench, fights
        self.targets = read_targets(bench.job.arena, targets)
        self.metrics = [*bench.metrics(each.metric for each in self.targets), VERDICT]
        self.written = Sample(bench.job, self.metrics)

    def sample(self, knobs: Sequence[Knob], point: Point, first: int = 0) -> Sample:
        return Sample(self.bench.job_with(figures_at(knobs, _values(knobs, point))), self.metrics, first)

    def trial(self, sample: Sample, knobs: Sequence[Knob], point: Point) -> Trial:
        found = [(each, sample.estimate(each.metric)) for each in self.targets]
        return Trial(
            **cell_fields(sample, knobs, _values(knobs, point)),
            meets=all(target.is_met(figure) for target, figure in found),
            clearly=all(target.is_clearly_met(figure) for target, figure in found),
        )

    def solve(self, knobs: Sequence[Knob]) -> "_Solution":
        runner, precision = self.bench.runner, Z / (2 * sqrt(self.fights))
        search = Search(
            knobs, self.targets, lambda at: self.sample(knobs, at, _SEARCH_FIGHTS), self.fights, precision, runner
        )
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
                return solution
        return solutions[0]


class _Solution:
    def __init__(self, work: _Balancing, knobs: Sequence[Knob], point: Point, searched: Sequence[Cell]) -> None:
        self.work, self.knobs, self.point, self.searched = work, knobs, point, searched
        self.sample = work.sample(knobs, point) if knobs else work.written
        grow([self.sample], work.fights, work.bench.runner)
        self.best = work.trial(self.sample, knobs, point)
        self.neighbours: list[Trial] = []
        self.between: Trial | None = None

    def look_around(self) -> None:
        """Confirms the neighbours too."""
        work, knobs = self.work, self.knobs
        around = {} if self.neighbours else {at: work.sample(knobs, at) for at in _neighbours(knobs, self.point)}
        grow(around.values(), work.fights, work.bench.runner)
        here = [self.sample.estimate(each.metric) for each in work.targets]
        for at, sample in around.items():
            self.neighbours.append(trial := work.trial(sample, knobs, at))
            there = [sample.estimate(each.metric) for each in work.targets]
            if not self.best.meets and self.between is None and passes_between(work.targets, here, there):
                self.between = trial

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
        grow([work.written], min(fights, _GLANCE), bench.runner)
    else:
        candidates = [(each.group, usual_knobs(bench.scenario, each)) for each in monsters(bench.scenario, monster)]
        solution = _Solution(work, (), (), ())
        if not solution.best.meets:
            offers = _offers(work, candidates)
            solution = offers[0][1] if offers else solution
    solution.look_around()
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


def _neighbours(knobs: Sequence[Knob], point: Point) -> list[Point]:
    return [
        (*point[:axis], place, *point[axis + 1 :])
        for axis, knob in enumerate(knobs)
        for place in (point[axis] - 1, point[axis] + 1)
        if 0 <= place < len(knob.values)
    ]
