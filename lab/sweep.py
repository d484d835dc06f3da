"""Every value of one or two fields, on the same dice."""

from collections.abc import Sequence
from itertools import product
from math import prod

from affray.engine.errors import AffrayError
from affray.lab.bench import Bench, Cell, Study, cell_fields
from affray.lab.cautions import ending_warnings
from affray.lab.knobs import figures_at, read_knobs
from affray.lab.samples import Sample, grow

MOST_CELLS = 2_500
_AT_A_TIME = 16  # cells whose every fight is in memory


class Sweep(Study, frozen=True, kw_only=True):
    fields: dict[str, tuple[int, ...]]
    written: dict[str, int | None]  # each field's own value
    cells: tuple[Cell, ...]  # the last field changes fastest


def run_sweep(bench: Bench, vary: Sequence[str], asked: Sequence[str], fights: int) -> Sweep:
    if not vary:
        raise AffrayError("say what to sweep, such as --vary foes.Ogre.health=10..60:5.")
    knobs, metrics = read_knobs(bench.scenario, vary), bench.metrics(asked)
    if (size := prod(len(knob.values) for knob in knobs)) > MOST_CELLS:
        raise AffrayError(
            f"a sweep has at most {MOST_CELLS:,} cells, and this has {size:,}. Use steps, as in 10..60:5."
        )
    grid = list(product(*(knob.values for knob in knobs)))

    def sample_at(values: Sequence[int]) -> Sample:
        return Sample(bench.job_with(figures_at(knobs, values)), metrics)

    # A value that cannot be played is mostly at a corner, and is better found before the rest is played.
    for corner in product(*((knob.values[0], knob.values[-1]) for knob in knobs)):
        sample_at(corner)
    cells: list[Cell] = []
    telling: list[Sample] = []
    for start in range(0, size, _AT_A_TIME):
        samples = {values: sample_at(values) for values in grid[start : start + _AT_A_TIME]}
        grow(samples.values(), fights, bench.runner)
        cells += [Cell(**cell_fields(sample, knobs, values)) for values, sample in samples.items()]
        for sample in samples.values():
            if not telling or (len(telling) == 1 and ending_warnings(sample.arena, sample.totals)):
                telling.append(sample)
    return Sweep(
        **bench.basis(telling, knobs),
        fields={knob.name: tuple(knob.values) for knob in knobs},
        written={knob.name: knob.written for knob in knobs},
        cells=tuple(cells),
    )
