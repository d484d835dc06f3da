"""What `balance`, `sweep`, `compare` and `level` found, in words and tables."""

from collections.abc import Iterator, Mapping, Sequence
from functools import singledispatch

from affray.lab.batch.cast import Cast
from affray.lab.stats.intervals import Estimate
from affray.lab.stats.verdict import LADDER, STALEMATE
from affray.lab.studies.balance import Balance, Outcome
from affray.lab.studies.compare import Comparison, Variant
from affray.lab.studies.levels import EffectiveLevel, Levels
from affray.lab.studies.playtest import Cell, Estimates, Study
from affray.lab.studies.sweep import Sweep
from affray.shell_lines import shell_line
from affray.terminal.cast import cast_in_words, cast_lines
from affray.terminal.digest import Digest, Lines, Table, Toned
from affray.terminal.metrics import field_in_words, metric_heading, metric_in_words, metric_title
from affray.terminal.results import toned
from affray.words import counted, percent, span

_COLUMNS_AT_A_TIME = 9
_TOLL = "The toll is the share of the party's points that a fight takes: all of them, if it is not won."


def figure(value: float | None, kind: str) -> str:
    return "none" if value is None else f"{value:.2f}" if kind == "number" else percent(value)


def _interval(found: Estimate, kind: str) -> str:
    return "" if found.ci is None else f"{found.ci[0]:.2f} to {found.ci[1]:.2f}" if kind == "number" else span(found.ci)


def _with_error(found: Estimate, kind: str) -> str:
    if found.value is None or found.ci is None:
        return figure(found.value, kind)
    error = max(abs(end - found.value) for end in found.ci)
    return (
        f"{figure(found.value, kind)} ±{error:.2f}"
        if kind == "number"
        else f"{percent(found.value)} ±{max(0.1, 100 * error):.1f}"
    )


def _signed(value: float, kind: str) -> str:
    return f"{value:+z.2f}" if kind == "number" else f"{100 * value:+z.1f}"


def is_clear(difference: Estimate) -> bool:
    return difference.ci is not None and not difference.ci[0] <= 0 <= difference.ci[1]


def _figures(figures: Estimates, metrics: Mapping[str, str]) -> list[str]:
    return [_with_error(figures[name], kind) for name, kind in metrics.items()]


def _headings(metrics: Mapping[str, str], team: str) -> list[str]:
    return [metric_heading(name, team) for name in metrics]


def _setting(cell: Cell) -> str:
    return ", ".join(f"{field_in_words(path)} {value}" for path, value in cell.values.items())


def _digest(
    study: Study, word: str, subject: str, lead: Sequence[str], blocks: Sequence[Table | Lines], each: str
) -> Digest:
    footer = f"{counted(study.fights, 'fight')} {each}, seed {study.seed}"
    lead = [*cast_lines(study.cast), *lead]
    return Digest(word, subject, study.scenario, lead, blocks, study.assumptions, study.unmodelled, footer)


@singledispatch
def study_digest(found: Study) -> Digest:
    raise NotImplementedError


@study_digest.register
def _of_a_balance(found: Balance) -> Digest:
    best, team = found.best, found.best.verdict.team
    wanted = " and ".join(each.target for each in found.targets)
    lead = [_answer(found, wanted)]
    if best.set and found.status != "out of reach":
        lead.append("Use it with " + shell_line(word for each in best.set for word in ("--set", each)))
        lead += found.remarks
    targets = [(each.target, *_achieved(each, found), _judged(each)) for each in found.targets]
    blocks = [Table(("target", "achieved", "95% interval", ""), targets, "llll")]
    if found.offers:
        rows = [
            (each.change, _offered(each.status), toned(each.best.verdict), *_figures(each.best.figures, _few(found)))
            for each in found.offers
        ]
        headings = ("change", "", "verdict", *_headings(_few(found), team))
        blocks.append(Table(headings, rows, "lll" + "r" * len(_few(found)), "Any one of these, the smallest first"))
    trials = sorted((best, *found.neighbours), key=lambda each: list(each.values.values())) if best.values else []
    written = ", ".join(str(value) for value in found.written.values() if value is not None)
    rows = [
        (
            ">" if each is best else "",
            ", ".join(map(str, each.values.values())) or f"{written} as written".strip(),
            toned(each.verdict),
            *_figures(each.figures, found.metrics),
        )
        for each in (*trials, found.as_written)
    ]
    headings = ("", ", ".join(map(field_in_words, best.values)), "verdict", *_headings(found.metrics, team))
    title = "The best value and its neighbours, on fresh dice" if trials else ""
    blocks.append(Table(headings, rows, "lll" + "r" * len(found.metrics), title, "± is the 95% interval, in points."))
    is_even = all(each.best.fights == best.fights for each in found.offers)
    each = f"for {'each' if is_even else 'the best'} value, {found.fights_in_all:,} in all"
    return _digest(found, found.status, ": ", lead, blocks, each)


def _few(found: Balance) -> dict[str, str]:
    return dict(list(found.metrics.items())[:3])


def _offered(status: str) -> Toned:
    return Toned({"met": "meets it", "between": "nearest", "out of reach": "cannot"}[status], status)


def _answer(found: Balance, wanted: str) -> str:
    best = found.best
    if not best.values:
        return f"As written, the fight {'already meets' if best.meets else 'does not meet'} {wanted}.{_doubt(found)}"
    was = [str(value) for value in found.written.values() if value is not None]
    setting = _setting(best) + (f" (from {', '.join(was)})" if len(was) == len(best.values) else "")
    if found.status == "met":
        also = [_setting(each) for each in found.neighbours if each.clearly]
        return f"{setting} meets {wanted}.{_doubt(found)}" + (
            f" So {'do' if also[1:] else 'does'} {' and '.join(also)}." if also else ""
        )
    if found.between is not None:
        both = sorted((best, found.between), key=lambda each: list(each.values.values()))
        levels = any(path.endswith((".level", ".count", ".armor")) for path in best.values)
        finer = " Health and damage move in finer steps." if levels else ""
        return f"{wanted} lies between {' and '.join(map(_setting, both))}. The nearer is {setting}.{finer}"
    if found.offers:
        return f"No change to one monster's stats meets {wanted}. Try --vary with a wider range, or another field."
    ranges = " and ".join(f"{field_in_words(path)} from {low} to {high}" for path, (low, high) in found.ranges.items())
    return f"Nothing with {ranges} meets {wanted}. The nearest is {setting}."


def _doubt(found: Balance) -> str:
    best = found.best
    if best.clearly or not best.meets:
        return ""
    is_of_a_verdict = best.verdict.could_be and any(each.allowed is None for each in found.targets)
    doubt = f"could be {' or '.join(best.verdict.could_be)}" if is_of_a_verdict else "could be past a limit"
    return f" Within the sampling error of {counted(best.fights, 'fight')} it {doubt}."


def _achieved(outcome: Outcome, found: Balance) -> tuple[str, str]:
    kind, estimate = found.metrics[outcome.metric], Estimate(outcome.achieved, outcome.achieved_ci)
    cost = figure(found.best.figures["cost"].value, "share")
    verdict = "" if outcome.allowed is not None else f"{found.best.verdict.name}: cost {cost}, risk "
    return verdict + figure(outcome.achieved, kind), _interval(estimate, kind)


def _judged(outcome: Outcome) -> Toned:
    if outcome.met and not outcome.clearly:
        return Toned("met, but within sampling error", "between")
    return Toned("met", "met") if outcome.met else Toned("not met", "out of reach")


@study_digest.register
def _of_a_sweep(found: Sweep) -> Digest:
    team = found.cells[0].verdict.team
    metric, kind = next(iter(found.metrics.items()))
    values = [each for cell in found.cells if (each := cell.figures[metric].value) is not None]
    verdicts = sorted({cell.verdict.name for cell in found.cells}, key=(STALEMATE, *LADDER).index)
    ends = " to ".join(figure(end(values), kind) for end in (min, max)) if values else ""
    lead = (
        [f"Across {' and '.join(map(field_in_words, found.fields))}, {metric_in_words(metric)} runs from {ends}."]
        if values
        else []
    )
    if len(found.fields) == 1:
        ((path, written),) = found.written.items()
        rows = [
            (
                f"{'* ' if cell.values[path] == written else ''}{cell.values[path]}",
                Toned(toned(cell.verdict).text, cell.verdict.name, is_filled=True),
                *_figures(cell.figures, found.metrics),
            )
            for cell in found.cells
        ]
        note = "± is the 95% interval, in points." + (" * is as written." if written in found.fields[path] else "")
        headings = (field_in_words(path), "verdict", *_headings(found.metrics, team))
        blocks = [Table(headings, rows, "rl" + "r" * len(found.metrics), note=note)]
    else:
        blocks = list(_grids(found, metric, kind))
    word = " to ".join(dict.fromkeys((verdicts[0], verdicts[-1])))
    return _digest(found, word, f" for {team}: ", lead, blocks, "for each value")


def _grids(found: Sweep, metric: str, kind: str) -> Iterator[Table]:
    """The heat map, with the longer field running down, and cut into strips that fit."""
    down, across = sorted(found.fields, key=lambda path: -len(found.fields[path]))
    cells = {(cell.values[down], cell.values[across]): cell for cell in found.cells}
    widest = max((ci[1] - ci[0] for cell in found.cells if (ci := cell.figures[metric].ci)), default=0) / 2
    error = f"{widest:.2f}" if kind == "number" else f"{100 * widest:.1f} points"
    note = f"T trivial, E easy, F fair, H hard, D deadly, S stalemate. Each figure is within about {error}."

    def shown(cell: Cell) -> Toned:
        text = f"{figure(cell.figures[metric].value, kind):>6} {cell.verdict.name[0].upper()}"
        return Toned(text, cell.verdict.name, is_filled=True)

    for start in range(0, len(found.fields[across]), _COLUMNS_AT_A_TIME):
        strip = found.fields[across][start : start + _COLUMNS_AT_A_TIME]
        rows = [(str(row), *(shown(cells[row, column]) for column in strip)) for row in found.fields[down]]
        title = f"{metric_title(metric)}, by {field_in_words(down)} (down) and {field_in_words(across)} (across)"
        yield Table(("", *map(str, strip)), rows, "r" * (1 + len(strip)), title, note)


@study_digest.register
def _of_a_comparison(found: Comparison) -> Digest:
    team, metric, kind = found.verdict.team, found.metric, found.metrics[found.metric]
    unit = "" if kind == "number" else " points"
    clear = [each for each in found.variants if is_clear(each.differences[metric])]
    lead = [f"As written, {metric_in_words(metric)} is {_with_error(found.figures[metric], kind)}."]
    if clear:
        top = max(clear, key=lambda each: abs(each.differences[metric].value or 0))
        lead.append(
            f"The largest difference to it: {top.name}, {_signed(top.differences[metric].value or 0, kind)}{unit}."
        )
    else:
        lead.append("No difference to it is beyond sampling error.")
    lead += [_level_in_words(each) for each in found.effective_levels]
    others = {name: each for name, each in found.metrics.items() if name != metric}
    toll_shown = f"{team}.toll" in (metric, *list(others)[: 3 if found.ranked else None])
    note = "Differences are in points, each with its 95% interval. ~ is within sampling error."
    note += f" {_TOLL}" if toll_shown else ""
    if found.ranked:
        others = dict(list(others.items())[:3])
        rows = [(each.name, *_difference(each, metric, kind), *_differences(each, others)) for each in found.variants]
        headings = ("", metric_heading(metric, team), "95% interval", *_headings(others, team))
        blocks: list[Table | Lines] = [Table(headings, rows, "lrl" + "r" * len(others), "What each is worth", note)]
    else:
        plain = [
            ("as written", found.verdict, found.figures),
            *((v.name, v.verdict, v.figures) for v in found.variants),
        ]
        shown = [(name, toned(verdict), *_figures(figures, found.metrics)) for name, verdict, figures in plain]
        rows = [(each.name, *_difference(each, metric, kind), *_differences(each, others)) for each in found.variants]
        headings = ("", metric_heading(metric, team), "95% interval", *_headings(others, team))
        blocks = [
            Table(headings, rows, "lrl" + "r" * len(others), "What each changes", note),
            Table(
                ("", "verdict", *_headings(found.metrics, team)), shown, "ll" + "r" * len(found.metrics), "Side by side"
            ),
        ]
        if recast := [
            f"{each.name} gives {words}" for each in found.variants if (words := _recast(each.cast, found.cast))
        ]:
            blocks.insert(0, Lines(recast, "Changes to the cast"))
    return _digest(found, found.verdict.name, f" for {team}: ", lead, blocks, "for each, on the same dice")


def _recast(cast: Cast, written: Cast) -> str:
    """The teams that are not as they were written."""
    teams = {each.team for each in set(cast) ^ set(written)}
    return cast_in_words(tuple(each for each in cast if each.team in teams))


def _difference(variant: Variant, metric: str, kind: str) -> tuple[str, str]:
    found = variant.differences[metric]
    if found.value is None:
        return "none", ""
    interval = "" if found.ci is None else " to ".join(_signed(end, kind) for end in found.ci)
    return f"{'' if is_clear(found) else '~'}{_signed(found.value, kind)}", interval


def _differences(variant: Variant, metrics: Mapping[str, str]) -> Iterator[str]:
    for name, kind in metrics.items():
        found = variant.differences[name]
        error = "" if found.ci is None else f" ±{_signed((found.ci[1] - found.ci[0]) / 2, kind)[1:]}"
        yield _difference(variant, name, kind)[0] + error


def _level_in_words(found: EffectiveLevel) -> str:
    written = f"{found.monster}, written as level {found.written},"
    if found.bound is not None:
        return f"{written} is {found.bound} a plain level {found.level}: this party cannot tell levels apart past that."
    if found.is_rough:
        return f"{written} is about a plain level {found.level}. Its toll on this party is too small to say more."
    low, high = found.exact_ci
    exact = f"{found.exact:.2f}; 95% interval {low:.2f} to {high:.2f}"
    return f"{written} is as dangerous as a plain level {found.level} ({exact})."


@study_digest.register
def _of_levels(found: Levels) -> Digest:
    team, blocks = found.verdict.team, []
    for each in found.monsters:
        rungs = [(float(rung.level), f"plain level {rung.level}", rung.verdict, rung.figures) for rung in each.plain]
        rungs.append((each.exact, each.monster, found.verdict, found.figures))
        rows = [
            (name, toned(verdict), *_figures(figures, found.metrics))
            for _, name, verdict, figures in sorted(rungs, key=lambda rung: rung[0])
        ]
        headings = ("", "verdict", *_headings(found.metrics, team))
        note = _TOLL if each is found.monsters[-1] else ""
        blocks.append(Table(headings, rows, "ll" + "r" * len(found.metrics), f"In the place of {each.monster}", note))
    lead = [_level_in_words(each) for each in found.monsters]
    return _digest(found, found.verdict.name, f" for {team}: ", lead, blocks, "for each, on the same dice")
