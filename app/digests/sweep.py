"""What `affray sweep` found."""

from collections.abc import Iterator

from affray.digests.batch import toned
from affray.digests.digest import Chart, Curves, Digest, HeatMap, Table, Toned
from affray.digests.names import field_in_words, metric_heading, metric_in_words, metric_title
from affray.digests.studies import curve_of, field_value, figure, figure_cells, metric_headings, study_digest
from affray.lab.stats.verdict import LADDER, STALEMATE
from affray.lab.studies.playtest import Cell
from affray.lab.studies.sweep import Sweep

_COLUMNS_AT_A_TIME = 9


def sweep_digest(found: Sweep) -> Digest:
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
                f"{'* ' if cell.values[path] == written else ''}{field_value(found, path, cell.values[path])}",
                Toned(toned(cell.verdict).text, cell.verdict.name, is_filled=True),
                *figure_cells(cell.figures, found.metrics),
            )
            for cell in found.cells
        ]
        note = "± is the 95% interval, in points." + (" * is as written." if written in found.fields[path] else "")
        headings = (field_in_words(path), "verdict", *metric_headings(found.metrics, team))
        blocks = [Table(headings, rows, "rl" + "r" * len(found.metrics), note=note)]
    else:
        blocks = list(_grids(found, metric, kind))
    word = " to ".join(dict.fromkeys((verdicts[0], verdicts[-1])))
    return study_digest(
        found, word, team, lead, blocks, _charts(found), "for each value", "" if verdicts[1:] else verdicts[0]
    )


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
        rows = [
            (field_value(found, down, row), *(shown(cells[row, column]) for column in strip))
            for row in found.fields[down]
        ]
        title = f"{metric_title(metric)}, by {field_in_words(down)} (down) and {field_in_words(across)} (across)"
        yield Table(
            ("", *(field_value(found, across, each) for each in strip)), rows, "r" * (1 + len(strip)), title, note
        )


def _charts(found: Sweep) -> Iterator[Chart]:
    team = found.cells[0].verdict.team
    if len(found.fields) == 1:
        ((path, written),) = found.written.items()
        shares = [name for name, kind in found.metrics.items() if kind != "number"]
        mark = written if written in found.fields[path] else None
        curves = {metric_heading(name, team): curve_of(found.cells, path, name) for name in shares}
        yield Curves(f"Chances for {team}", curves, field_in_words(path), mark=mark)
        for name in (each for each in found.metrics if each not in shares):
            curve = {metric_in_words(name): curve_of(found.cells, path, name)}
            yield Curves(metric_title(name), curve, field_in_words(path), is_share=False, mark=mark)
        return
    down, across = sorted(found.fields, key=lambda path: -len(found.fields[path]))
    cells = {(cell.values[down], cell.values[across]): cell.figures for cell in found.cells}
    for name, kind in list(found.metrics.items())[:4]:
        grid = [[cells[y, x][name].value for x in found.fields[across]] for y in found.fields[down]]
        axes = ((field_in_words(across), found.fields[across]), (field_in_words(down), found.fields[down]))
        yield HeatMap(metric_title(name), *axes, grid, is_share=kind != "number")
