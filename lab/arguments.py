"""Checks on what the public functions are given."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from affray.engine.base.dice import MOST_SIDES
from affray.engine.base.errors import AffrayError
from affray.lab.parallel.pool import LocalWorkers, Pool
from affray.lab.parallel.runner import Runner
from affray.lab.parallel.workers import worker_count
from affray.lab.watch import Progress, Watch
from affray.scenarios.loading import Changes, Scenario, Source, load_scenario

Agents = Mapping[str, object] | None


class Running(TypedDict, total=False):
    """The keywords that say where a long job is played and who follows it. None changes its result."""

    workers: Pool | int | None  # by default 1, which is this thread; None is one for each core
    cluster: str | None  # the address of a Dask scheduler
    progress: Progress | None
    watch: Watch | None


class Playing(Running, total=False):
    seed: int | None
    agents: Agents


def table_rolls(dice: str | Sequence[int]) -> tuple[int, ...]:
    written: Sequence[object] = re.split(r"\s*[,;\s]\s*", dice.strip(", \t\r\n")) if isinstance(dice, str) else dice
    for place, roll in enumerate(written, 1):
        if not re.fullmatch("[0-9]{1,7}", str(roll)) or not 1 <= int(str(roll)) <= MOST_SIDES:
            raise AffrayError(f"roll {place} of the table's is {roll!r}. Give the faces of the dice, such as 17,3,20.")
    return tuple(int(str(roll)) for roll in written)


def listed(words: str | Sequence[str]) -> Sequence[str]:
    return [words] if isinstance(words, str) else words


def loaded(scenario: Scenario | Source) -> Scenario:
    return scenario if isinstance(scenario, Scenario) else load_scenario(scenario, Changes())


def require_count(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not 1 <= value <= most:
        raise AffrayError(f"{name} must be a whole number from 1 to {most:,}, not {value!r}")


def runner_for(
    fights: int | None = None,
    /,
    *,
    workers: Pool | int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    watch: Watch | None = None,
) -> Runner:
    """`fights` are those planned, if that is known. A cluster is reached at once, so use the runner in a `with`."""
    watch = watch or Watch()
    if cluster is not None:
        if workers not in (None, 1):
            raise AffrayError("give workers or a cluster, not both: a cluster's own workers are all used.")
        from affray.lab.parallel.cluster import Cluster

        runner = Runner(Cluster(cluster, watch), watch, progress)
    else:
        if not isinstance(workers, Pool):
            workers = min(count := worker_count(workers), fights or count)
        runner = Runner(None if workers == 1 else LocalWorkers(workers, watch), watch, progress)
    if fights is not None:
        runner.expect(fights)
    return runner
