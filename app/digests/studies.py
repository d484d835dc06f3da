"""What the digests of studies share."""

from collections.abc import Iterable, Mapping, Sequence

from affray.digests.cast import cast_lines
from affray.digests.digest import Chart, Digest, Lines, Table
from affray.digests.names import metric_heading
from affray.lab.stats.intervals import Estimate
from affray.lab.studies.playtest import Cell, Estimates, Study
from affray.lab.studies.variables import value_in_words
from affray.words import counted, percent


def is_of_wounds(study: Study) -> bool:
    return any(name.endswith(".major_wound_rate") for name in study.metrics)


def toll_note(study: Study) -> str:
    points = "pools and room for wounds" if is_of_wounds(study) else "points"
    return f"The toll is the share of the party's {points} that a fight takes: all of them, if it is not won."


def field_value(study: Study, path: str, value: int) -> str:
    return value_in_words(value, is_wound=path in (study.wound_fields or ()))


def figure(value: float | None, kind: str) -> str:
    return "none" if value is None else f"{value:.2f}" if kind == "number" else percent(value)


def with_error(found: Estimate, kind: str) -> str:
    if found.value is None or found.ci is None:
        return figure(found.value, kind)
    error = max(abs(end - found.value) for end in found.ci)
    return (
        f"{figure(found.value, kind)} ±{error:.2f}"
        if kind == "number"
        else f"{percent(found.value)} ±{max(0.1, 100 * error):.1f}"
    )


def figure_cells(figures: Estimates, metrics: Mapping[str, str]) -> list[str]:
    return [with_error(figures[name], kind) for name, kind in metrics.items()]


def metric_headings(metrics: Mapping[str, str], team: str) -> list[str]:
    return [metric_heading(name, team) for name in metrics]


def study_digest(
    study: Study,
    word: str,
    team: str,
    lead: Sequence[str],
    blocks: Sequence[Table | Lines],
    charts: Iterable[Chart] = (),
    each: str = "for each, on the same dice",
    tone: str | None = None,
) -> Digest:
    """`each` says what its number of fights is of. The word is its own tone, unless one is given."""
    return Digest(
        word=word,
        tone=word if tone is None else tone,
        team=team,
        name=study.scenario,
        lead=[*cast_lines(study.cast), *lead],
        blocks=blocks,
        charts=list(charts),
        assumptions=study.assumptions,
        unmodelled=study.unmodelled,
        footer=f"{counted(study.fights, 'fight')} {each}, seed {study.seed}",
    )


def curve_of(cells: Sequence[Cell], path: str, metric: str) -> dict[int, Estimate]:
    return {cell.values[path]: cell.figures[metric] for cell in cells}
