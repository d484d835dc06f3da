"""The number to write down: searched for on one set of dice, and confirmed on another."""

from collections.abc import Sequence
from functools import partial
from math import dist
from typing import Any, Literal, Unpack

from affray.engine.base.errors import AffrayError
from affray.engine.specs.values import Frozen
from affray.lab import tracing
from affray.lab.arguments import Playing, listed
from affray.lab.batch.metric_lookup import VERDICT
from affray.lab.batch.samples import Sample, grow
from affray.lab.stats.intervals import Estimate, Interval
from affray.lab.stats.precision import fights_for, read_precision
from affray.lab.studies.playtest import Cell, Playtest, Study, cell_fields, playtest_of
from affray.lab.studies.search import TELLING_FIGHTS, Point, Search, change_of
from affray.lab.studies.targets import Target, gap, passes_between, read_targets
from affray.lab.studies.variables import (
    Variable,
    assignments_at,
    monsters,
    read_variables,
    stat_in_words,
    usual_variables,
    value_in_words,
)
from affray.scenarios.loading import Scenario, Source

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
    def __init__(self, playtest: Playtest, targets: Sequence[str], fights: int) -> None:
        self.playtest, self.fights = playtest, fights
        self.most = max(fights, min(TELLING_FIGHTS, _MOST_GROWTH * fights))
        self.targets = read_targets(playtest.job.arena, targets)
        self.metrics = [*playtest.metrics(each.metric for each in self.targets), VERDICT]
        self.written = Sample(playtest.job, self.metrics)
        self.leader: _Solution | None = None  # of the searches that are over

    def sample(self, variables: Sequence[Variable], point: Point, first: int = 0) -> Sample:
        return Sample(self.playtest.job_with(assignments_at(variables, _values(variables, point))), self.metrics, first)

    def estimates(self, sample: Sample) -> list[Estimate]:
        return [sample.estimate(each.metric) for each in self.targets]

    def confirm(self, sample: Sample) -> None:
        """A small number of fights is raised for as long as it leaves a target in doubt."""
        grow([sample], self.fights, self.playtest.runner)
        while sample.fights < self.most and any(map(Target.is_in_doubt, self.targets, self.estimates(sample))):
            grow([sample], min(self.most, 2 * sample.fights), self.playtest.runner)

    def trial(self, sample: Sample, variables: Sequence[Variable], point: Point) -> Trial:
        found = [(each, sample.estimate(each.metric)) for each in self.targets]
        return Trial(
            **cell_fields(sample, variables, _values(variables, point)),
            meets=all(target.is_met(figure) for target, figure in found),
            clearly=all(target.is_clearly_met(figure) for target, figure in found),
        )

    def solve(self, variables: Sequence[Variable]) -> "_Solution":
        solution = self._solved(variables)
        if self.leader is None or solution.rank < self.leader.rank:
            self.leader = solution
            self.playtest.runner.offer(lambda: solution.best, now=True)
        return solution

    def _solved(self, variables: Sequence[Variable]) -> "_Solution":
        sample_at = partial(self.sample, variables, first=_SEARCH_FIGHTS)
        search = Search(variables, self.targets, sample_at, self.fights, self.most, self.playtest.runner)
        for best in search.leaders():
            # Once a search is over, its confirmed answer is better than the rough leader of the next.
            if self.leader is None:
                self.playtest.runner.offer(partial(self.trial, search.samples[best], variables, best))
        tracing.note("searched", fields=[variable.name for variable in variables], points=len(search.samples))
        searched = [
            Cell(**cell_fields(search.samples[at], variables, _values(variables, at))) for at in sorted(search.samples)
        ]
        solutions = []
        # Where many values give the same fight, luck may lead the search to one that is far from the edge.
        for point in list(dict.fromkeys((best, *search.edges())))[:_MOST_TRIES]:
            solutions.append(solution := _Solution(self, variables, point, searched))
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
        variables, here = missed.variables, self.estimates(missed.sample)
        tried = {**search.samples, **missed.around}
        beyond = [at for at, each in tried.items() if passes_between(self.targets, here, self.estimates(each))]
        for point in sorted(set(beyond) - {missed.point}, key=lambda at: (dist(at, missed.point), at))[:_MOST_TRIES]:
            near, far = missed, _Solution(self, variables, point, missed.searched)
            if not near.leads_to(far):
                continue
            while not far.best.meets and (at := _halfway(near.point, far.point)) not in (near.point, far.point):
                middle = _Solution(self, variables, at, missed.searched)
                near, far = (near, middle) if near.leads_to(middle) else (middle, far)
            if far.best.meets:
                return far
            nearer = min(near, far, key=lambda each: each.miss)
            nearer.look_around()
            if nearer.between is not None:
                return nearer
        return missed


class _Solution:
    def __init__(self, work: _Balancing, variables: Sequence[Variable], point: Point, searched: Sequence[Cell]) -> None:
        self.work, self.variables, self.point, self.searched = work, variables, point, searched
        self.sample = work.sample(variables, point) if variables else work.written
        work.confirm(self.sample)
        self.best = work.trial(self.sample, variables, point)
        self.around: dict[Point, Sample] = {}
        self.neighbours: list[Trial] = []
        self.between: Trial | None = None

    def look_around(self) -> None:
        """Confirms the neighbours too."""
        work, variables = self.work, self.variables
        if self.around:
            return
        self.around = {at: work.sample(variables, at) for at in _neighbours(variables, self.point)}
        grow(self.around.values(), self.sample.fights, work.playtest.runner)
        for at, sample in self.around.items():
            self.neighbours.append(trial := work.trial(sample, variables, at))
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
        change = sum(map(change_of, self.variables, _values(self.variables, self.point)))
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


def balance(
    scenario: Scenario | Source,
    targets: str | Sequence[str],
    vary: str | Sequence[str] = (),
    *,
    monster: str | None = None,
    precision: str | float | None = None,
    fights: int | None = None,
    **playing: Unpack[Playing],
) -> Balance:
    """The value of one or two fields that meets the targets. With none to `vary`, the smallest changes that do.

    A watch is offered the best `Trial` so far.
    """
    if fights is not None and precision is not None:
        raise AffrayError("give a precision or a number of fights, not both.")
    if vary and monster is not None:
        raise AffrayError("--monster says whose stats to try when there is no --vary. Give one or the other.")
    if fights is None:
        fights = fights_for(read_precision((0.01 if vary else 0.02) if precision is None else precision))
    with playtest_of(scenario, fights, **playing) as playtest:
        return _balance(playtest, listed(vary), listed(targets), fights, monster)


def _balance(
    playtest: Playtest, vary: Sequence[str], targets: Sequence[str], fights: int, monster: str | None
) -> Balance:
    work = _Balancing(playtest, targets, fights)
    offers: list[tuple[str, _Solution]] = []
    if vary:
        solution = work.solve(read_variables(playtest.scenario, vary))
    else:
        candidates = [
            (each.group, usual_variables(playtest.scenario, each)) for each in monsters(playtest.scenario, monster)
        ]
        solution = _Solution(work, (), (), ())
        if not solution.best.meets:
            offers = _offers(work, candidates)
            solution = offers[0][1] if offers else solution
    solution.look_around()
    grow([work.written], min(solution.sample.fights, _GLANCE), playtest.runner)
    variables, outcomes = solution.variables, solution.outcomes()
    values = _values(variables, solution.point)
    value: Any = None if not values else values[0] if len(values) == 1 else tuple(values)
    return Balance(
        **playtest.basis(
            [solution.sample],
            [*variables, *(variable for _, each in offers for variable in each.variables)],
            [each.metric for each in work.targets],
        ),
        status=solution.status,
        value=value,
        achieved=outcomes[0].achieved,
        achieved_ci=outcomes[0].achieved_ci,
        targets=tuple(outcomes),
        best=solution.best,
        neighbours=tuple(solution.neighbours),
        between=solution.between,
        as_written=work.trial(work.written, (), ()),
        written={variable.name: variable.written for variable in variables},
        ranges={variable.name: (variable.values[0], variable.values[-1]) for variable in variables},
        remarks=playtest.remarks_on(assignments_at(variables, values)),
        offers=tuple(Offer(change, each.status, each.best) for change, each in offers),
        searched=tuple(solution.searched),
        fights_in_all=playtest.runner.played,
    )


def _offers(work: _Balancing, candidates: Sequence[tuple[str, dict[str, Variable]]]) -> list[tuple[str, _Solution]]:
    """Each stat alone; and if none will do, a monster's health and damage together."""

    def offer(monster: str, variables: dict[str, Variable]) -> tuple[str, _Solution]:
        solution = work.solve(list(variables.values()))
        steps = (
            f"{stat_in_words(stat)} {_from_to(variable, solution.best.values[variable.name])}"
            for stat, variable in variables.items()
        )
        return f"{monster}: {', '.join(steps)}", solution

    offers = [
        offer(monster, {word: variable}) for monster, variables in candidates for word, variable in variables.items()
    ]
    for monster, variables in candidates:
        if {"health", "damage"} <= variables.keys() and not any(each.best.meets for _, each in offers):
            offers.append(offer(monster, {word: variables[word] for word in ("health", "damage")}))
    return sorted(offers, key=lambda each: each[1].rank)


def _from_to(variable: Variable, best: int) -> str:
    old, new = (value_in_words(each, is_wound=variable.is_wound) for each in (variable.written or 0, best))
    return f"stays at {new}" if best == variable.written else f"{old} to {new}"


def _values(variables: Sequence[Variable], point: Point) -> list[int]:
    return [variable.values[place] for variable, place in zip(variables, point, strict=True)]


def _halfway(one: Point, other: Point) -> Point:
    return tuple((a + b) // 2 for a, b in zip(one, other, strict=True))


def _neighbours(variables: Sequence[Variable], point: Point) -> list[Point]:
    return [
        (*point[:axis], place, *point[axis + 1 :])
        for axis, variable in enumerate(variables)
        for place in (point[axis] - 1, point[axis] + 1)
        if 0 <= place < len(variable.values)
    ]
