"""Which charts each kind of result gets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from itertools import accumulate
from math import inf, nan

from affray.engine.model.arena import Arena
from affray.lab.batch.result import Result, summarise
from affray.lab.days.result import DayResult
from affray.lab.stats.counts import full_points, judged_team
from affray.lab.stats.intervals import Estimate, percentile
from affray.lab.stats.totals import OUTCOMES, Totals
from affray.lab.studies.balance import Balance
from affray.lab.studies.compare import Comparison
from affray.lab.studies.levels import Levels
from affray.lab.studies.playtest import Cell, Study
from affray.lab.studies.sweep import Sweep
from affray.reports.charts import Chart, bars, heat_map, histogram, lines, whiskers
from affray.terminal.days import ENDING_WORDS
from affray.terminal.metrics import field_in_words, metric_heading, metric_in_words, metric_title

_MOST_LINES = 6  # as many as there are colours
_OUTCOME_TONES = ("easy", "fair", "hard", "stalemate", "hard", "deadly")
_ENDING_TONES = ("easy", "fair", "hard", "stalemate", "deadly")


def batch_charts(arena: Arena, totals: Totals) -> Iterator[Chart]:
    assert totals.details is not None
    result, details, fights = summarise(arena, 0, totals), totals.details, totals.fights
    judged = judged_team(arena)
    team = arena.teams[judged]
    outcomes = [(name, details.outcomes[place] / fights, _OUTCOME_TONES[place]) for place, name in enumerate(OUTCOMES)]
    yield bars(f"Outcomes for {team}", outcomes)
    yield histogram("Rounds", result.rounds.histogram, "the round in which the fight ends")
    rounds = range(percentile(result.rounds.histogram, 99) + 1)
    left = {
        name: {
            round_: Estimate(points / (fights * full_points(arena, number)), None)
            for round_, points in enumerate(accumulate(details.shifts[number, each] for each in rounds))
        }
        for number, name in sorted(enumerate(arena.teams), key=lambda each: each[0] != judged)[:_MOST_LINES]
    }
    some = f" ({len(left)} of {len(arena.teams)} teams)" if len(left) < len(arena.teams) else ""
    yield lines(f"Pools and health over time{some}", left, "mean share left after each round")
    members = sorted((each for each in result.combatants if each.team == team), key=lambda each: -each.down_rate)
    yield _falls((each.name, each.down_rate, each.death_rate) for each in members)
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims == judged)
    yield _harms(f"What dealt the damage to {team}, in points a fight", blows)
    blows = ((by, source, lost / fights) for (victims, by, source), lost in details.blows.items() if victims != judged)
    yield _harms("What dealt the damage to its foes, in points a fight", blows)


def _falls(members: Iterable[tuple[str, float, float]]) -> Chart:
    rows = list(members)
    return bars("Who goes down", [(name, down, "fair") for name, down, _ in rows], parts=[each[2] for each in rows])


def _harms(title: str, blows: Iterable[tuple[str | None, str, float]]) -> Chart:
    points: dict[str, float] = {}
    for by, source, lost in blows:
        name = f"{by}: {source}" if by else source
        points[name] = points.get(name, 0) + lost
    ranked = [(name, points[name], "series0") for name in sorted(points, key=lambda name: -points[name])]
    return bars(title, ranked or [("nothing", 0.0, "series0")], is_share=False)


def spread_charts(result: Result) -> Iterator[Chart]:
    if result.spread:
        wins = [(each.play, Estimate(each.figures.win_rate, each.figures.win_rate_ci)) for each in result.spread]
        yield whiskers("How much play matters", wins, "chance to win")


def _curve(cells: Sequence[Cell], path: str, metric: str) -> dict[int, Estimate]:
    return {cell.values[path]: cell.figures[metric] for cell in cells}


@singledispatch
def study_charts(found: Study) -> Iterator[Chart]:
    raise NotImplementedError


@study_charts.register
def _of_a_balance(found: Balance) -> Iterator[Chart]:
    best = found.best
    for path, value in best.values.items():
        # With two fields, each is shown with the other at its best value.
        cells = [
            each for each in (*found.searched, best, *found.neighbours) if {**each.values, path: value} == best.values
        ]
        for target in {each.metric: each for each in found.targets}.values():
            limits = [each.allowed for each in found.targets if each.metric == target.metric and each.allowed]
            low, high = (
                max((a for a, _ in limits), default=0),
                min((inf if b is None else b for _, b in limits), default=0),
            )
            yield lines(
                f"{metric_title(target.metric)}, by {field_in_words(path)}"
                + (", with the target in green" if limits else ""),
                {metric_in_words(target.metric): _curve(cells, path, target.metric)},
                field_in_words(path),
                is_share=found.metrics[target.metric] != "number",
                band=(low, high) if limits and low <= high else None,
                mark=value,
            )


@study_charts.register
def _of_a_sweep(found: Sweep) -> Iterator[Chart]:
    team = found.cells[0].verdict.team
    if len(found.fields) == 1:
        ((path, written),) = found.written.items()
        shares = [name for name, kind in found.metrics.items() if kind != "number"]
        mark = written if written in found.fields[path] else None
        curves = {metric_heading(name, team): _curve(found.cells, path, name) for name in shares}
        yield lines(f"Chances for {team}", curves, field_in_words(path), mark=mark)
        for name in (each for each in found.metrics if each not in shares):
            curve = {metric_in_words(name): _curve(found.cells, path, name)}
            yield lines(metric_title(name), curve, field_in_words(path), is_share=False, mark=mark)
        return
    down, across = sorted(found.fields, key=lambda path: -len(found.fields[path]))
    cells = {(cell.values[down], cell.values[across]): cell.figures for cell in found.cells}
    for name, kind in list(found.metrics.items())[:4]:
        grid = [[cells[y, x][name].value for x in found.fields[across]] for y in found.fields[down]]
        values = [[nan if each is None else each for each in row] for row in grid]
        axes = ((field_in_words(across), found.fields[across]), (field_in_words(down), found.fields[down]))
        yield heat_map(metric_title(name), *axes, values, is_share=kind != "number")


@study_charts.register
def _of_a_comparison(found: Comparison) -> Iterator[Chart]:
    for name in list(dict.fromkeys((found.metric, *found.metrics)))[:2]:
        is_share = found.metrics[name] != "number"
        differences = [(each.name, each.differences[name]) for each in found.variants]
        yield whiskers(
            f"The difference to {metric_in_words(name)}", differences, "points" if is_share else "difference"
        )


@study_charts.register
def _of_levels(found: Levels) -> Iterator[Chart]:
    toll = next(iter(found.metrics))
    for each in found.monsters:
        plain = {rung.level: rung.figures[toll] for rung in each.plain}
        curves = {"plain creatures": plain, each.monster: dict.fromkeys(plain, found.figures[toll])}
        yield lines(f"The toll of {each.monster} and of plain creatures", curves, "level", mark=each.exact)


def day_charts(found: DayResult) -> Iterator[Chart]:
    endings = zip(found.endings.items(), _ENDING_TONES, strict=True)
    yield bars("Outcomes", [(ENDING_WORDS[word], each.value or 0.0, tone) for (word, each), tone in endings])
    rounds = sum((Counter(door.rounds) for door in found.doors), Counter[int]())
    yield histogram("Rounds", dict(sorted(rounds.items())), "the round in which a fight ends")
    doors = dict(enumerate((*found.doors, found.end), 1))
    curves = {
        "pools left, if it gets there": {number: door.pools_left for number, door in doors.items()},
        "the chance to get there": {number: door.reached for number, door in doors.items()},
    }
    ticks = {number: "end" if door is found.end else str(number) for number, door in doors.items()}
    yield lines("Pools over the day", curves, "door", ticks=ticks if len(ticks) < 15 else None)
    yield _falls(
        (each.name, each.down_rate, each.death_rate) for each in sorted(found.pcs, key=lambda pc: -pc.down_rate)
    )
    yield _harms(
        "What dealt the damage, in points a day", ((each.by, each.source, each.per_day) for each in found.damage)
    )
