"""What `affray level` found."""

from collections.abc import Iterator

from affray.digests.batch import toned
from affray.digests.digest import Chart, Curves, Digest, Table
from affray.digests.studies import figure_cells, metric_headings, study_digest, toll_note
from affray.lab.studies.levels import EffectiveLevel, Levels


def levels_digest(found: Levels) -> Digest:
    team, blocks = found.verdict.team, []
    for each in found.monsters:
        rungs = [(float(rung.level), f"plain level {rung.level}", rung.verdict, rung.figures) for rung in each.plain]
        rungs.append((each.exact, each.monster, found.verdict, found.figures))
        rows = [
            (name, toned(verdict), *figure_cells(figures, found.metrics))
            for _, name, verdict, figures in sorted(rungs, key=lambda rung: rung[0])
        ]
        headings = ("", "verdict", *metric_headings(found.metrics, team))
        note = toll_note(found) if each is found.monsters[-1] else ""
        blocks.append(Table(headings, rows, "ll" + "r" * len(found.metrics), f"In the place of {each.monster}", note))
    lead = [level_in_words(each) for each in found.monsters]
    return study_digest(found, found.verdict.name, team, lead, blocks, _charts(found))


def level_in_words(found: EffectiveLevel) -> str:
    written = f"{found.monster}, written as level {found.written},"
    if found.bound is not None:
        return f"{written} is {found.bound} a plain level {found.level}: this party cannot tell levels apart past that."
    if found.is_rough:
        return f"{written} is about a plain level {found.level}. Its toll on this party is too small to say more."
    low, high = found.exact_ci
    exact = f"{found.exact:.2f}; 95% interval {low:.2f} to {high:.2f}"
    return f"{written} is as dangerous as a plain level {found.level} ({exact})."


def _charts(found: Levels) -> Iterator[Chart]:
    toll = next(iter(found.metrics))
    for each in found.monsters:
        plain = {rung.level: rung.figures[toll] for rung in each.plain}
        curves = {"plain creatures": plain, each.monster: dict.fromkeys(plain, found.figures[toll])}
        yield Curves(f"The toll of {each.monster} and of plain creatures", curves, "level", mark=each.exact)
