"""Every value of one or two fields, on the same dice."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from math import prod
from typing import Unpack

from affray.engine.base.errors import AffrayError
from affray.lab.arguments import Playing, listed
from affray.lab.batch.samples import Sample
from affray.lab.batch.scouting import Budget, grow_each, sizes_for
from affray.lab.batch.warnings import ending_warnings
from affray.lab.studies.playtest import Cell, Playtest, Study, cell_fields, playtest_of
from affray.lab.studies.variables import assignments_at, read_variables
from affray.scenarios.loading import Scenario, Source

USUAL_FIGHTS = 2_000
MOST_CELLS = 2_500
_AT_A_TIME = 16  # cells whose every fight is in memory


class Sweep(Study, frozen=True, kw_only=True):
    fields: dict[str, tuple[int, ...]]
    written: dict[str, int | None]  # each field's own value
    cells: tuple[Cell, ...]  # the last field changes fastest


def sweep(
    scenario: Scenario | Source,
    vary: str | Sequence[str],
    fights: int | None = None,
    *,
    metrics: str | Sequence[str] = (),
    **playing: Unpack[Playing],
) -> Sweep:
    """Play every value of one or two fields. Unless `fights` is given, a value whose answer is clear gets fewer."""
    budget = Budget.of(fights, USUAL_FIGHTS)
    with playtest_of(scenario, budget.most, **playing) as playtest:
        return budget.sharpen(partial(_sweep, playtest, listed(vary), listed(metrics)), playtest.runner)


def _sweep(playtest: Playtest, vary: Sequence[str], asked: Sequence[str], budget: Budget) -> Sweep:
    if not vary:
        raise AffrayError("say what to sweep, such as --vary foes.Ogre.health=10..60:5.")
    variables, metrics = read_variables(playtest.scenario, vary), playtest.metrics(asked)
    if (size := prod(len(variable.values) for variable in variables)) > MOST_CELLS:
        raise AffrayError(
            f"a sweep has at most {MOST_CELLS:,} cells, and this has {size:,}. Use steps, as in 10..60:5."
        )
    grid = list(product(*(variable.values for variable in variables)))

    def sample_at(values: Sequence[int]) -> Sample:
        return Sample(playtest.job_with(assignments_at(variables, values)), metrics)

    # A value that cannot be played is mostly at a corner, and is better found before the rest is played.
    for corner in product(*((variable.values[0], variable.values[-1]) for variable in variables)):
        sample_at(corner)
    leading = playtest.proper_names(asked) or metrics[:1]
    cells: list[Cell] = []
    telling: list[Sample] = []
    for start in range(0, size, _AT_A_TIME):
        samples = {values: sample_at(values) for values in grid[start : start + _AT_A_TIME]}
        playtest.runner.expect((size - start) * (budget.scouts + budget.most))
        sizes = sizes_for(list(samples.values()), leading, budget, playtest.runner)
        playtest.runner.expect(sum(sizes) + (size - start - len(sizes)) * (budget.scouts + budget.most))
        grow_each(list(samples.values()), sizes, playtest.runner)
        cells += [Cell(**cell_fields(sample, variables, values)) for values, sample in samples.items()]
        for sample in samples.values():
            if not telling or (len(telling) == 1 and ending_warnings(sample.arena, sample.totals)):
                telling.append(sample)
    basis = playtest.basis(telling, variables, asked)
    basis["fights"] = max(cell.fights for cell in cells)
    return Sweep(
        **basis,
        fields={variable.name: tuple(variable.values) for variable in variables},
        written={variable.name: variable.written for variable in variables},
        cells=tuple(cells),
    )
