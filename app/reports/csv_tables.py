"""Results as CSV."""

import csv
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from affray.engine.model.arena import Arena
from affray.lab.batch.metric_lookup import combatant_metrics, team_metrics
from affray.lab.stats.metrics import Probe
from affray.lab.stats.totals import Series

if TYPE_CHECKING:
    from affray.lab.studies.sweep import Sweep

# A spreadsheet runs a cell that starts with one of these, in its full-width form too.
_FORMULA_MARKS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def as_text(text: str) -> str:
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_MARKS) else text


class FightRows:
    """A row for each fight, written as the fights come in."""

    def __init__(self, file: TextIO, arena: Arena, seed: int) -> None:
        teams, members = range(len(arena.teams)), (n for n, role in enumerate(arena.roles) if not role.summoned)
        metrics = [
            *(m for n in teams for m in team_metrics(arena, n)),
            *(m for n in members for m in combatant_metrics(arena, n)),
        ]
        metrics = [each for each in metrics if each.in_csv]
        self.probes: tuple[Probe, ...] = (("rounds", 0), *(each.probe for each in metrics if each.probe))
        self._wholes = [each.whole if each.kind == "share" else 0 for each in metrics]
        self._winners = [(as_text(name), self.probes.index(("team wins", n))) for n, name in enumerate(arena.teams)]
        self._seed, self._fight = seed, 0
        self._writer = csv.writer(file)
        self._writer.writerow(
            ["fight", "seed", "winner", "rounds", *(as_text(m.name.removesuffix("_rate")) for m in metrics)]
        )

    def write(self, series: Series) -> None:
        rows: list[Iterable[object]] = []
        for number, row in enumerate(zip(*series, strict=True), self._fight):
            winner = next((name for name, place in self._winners if row[place]), "")
            figures = (round(n / whole, 4) if whole else n for n, whole in zip(row[1:], self._wholes, strict=True))
            rows.append([number, self._seed, winner, row[0], *figures])
        self._fight += len(rows)
        self._writer.writerows(rows)


def write_sweep(file: TextIO, sweep: "Sweep") -> None:
    writer = csv.writer(file)
    columns = (f"{metric}{end}" for metric in sweep.cells[0].figures for end in ("", "_low", "_high"))
    writer.writerow(map(as_text, (*sweep.fields, "fights", "verdict", *columns)))
    for cell in sweep.cells:
        figures = (n for each in cell.figures.values() for n in (each.value, *(each.ci or (None, None))))
        writer.writerow([*cell.values.values(), cell.fights, cell.verdict.name, *(n and round(n, 6) for n in figures)])
